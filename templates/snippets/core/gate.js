/* Follows consent, and opens or shuts the gate. */

/** @type {Consent} */
var consent = 'waiting';
/** The reason given for what consent forbids. */
var refusal = 'no-consent';
/**
 * Actions are dropped. While the gate is `waiting`, they are kept.
 * @type {boolean}
 */
var isShut;
/** @type {boolean} */
var everShut;
/**
 * Missing until the platform's adapter has started, or if it threw. That reads as no answer.
 * @type {any}
 */
var readAnswer;
/** A step is running. */
var busy = true;

/**
 * A frame may have no banner of its own. The answer of a page of the same origin around it then holds.
 * Its no is given as a default one, since that page sees to the storage itself.
 */
function answerOfParent() {
  return { granted: true, refused: null }[window.parent.pixelplan.status().consent];
}

/** Reads the platform, and acts if consent has changed. */
function judge() {
  var before = consent;
  var answer = refusal === 'gpc' ? false : attempt(readAnswer);
  if (answer === undefined && inOwnFrame) answer = attempt(answerOfParent);
  // The platform of a page that Back has just restored may hold an old answer.
  var inDoubt = before === 'overruled' || (host.away && restoredView);
  consent = nextConsent(before, answer, answer && !attempt(yesStands, inDoubt));
  if (consent === before) return;

  host.decided = true;
  isShut = consent !== 'granted';
  if (isShut) {
    everShut = true;
    dropUnsent(refusal);
  } else takeOver();
  // A frame whose banner is undecided does not speak for the page around it.
  if (consent === 'refused' && (!inOwnFrame || before === 'granted')) attempt(eraseYes);
  announceView();
  retryWaiting();
}

/** Counts the page view, and lets the triggers for pages look. */
function announceView() {
  if (!host.decided) return;
  /** @type {any} */
  var hit = {
    key: 'PageView',
    command: pixel && !inOwnFrame && library.pageView(),
    view: plan.singlePageApp ? host.view.id : loadId
  };
  if (hit.command && isShut) finish(hit, refusal);
  else if (hit.command) post(hit);
  host.views.forEach(attempt);
}

/** Opens Meta's library and sends, if hits may go from here. Returns whether they may. */
function release() {
  // A prerendered page may never be shown.
  if (!pixel || consent !== 'granted' || host.away || document.prerendering) return;
  var problem = addressProblem();
  if (!problem) library.open();
  // An app may send from its next route, and until then must hear of a no in another tab.
  if (!yesStored && (window.fbq || plan.singlePageApp)) {
    attempt(storeYes);
    attempt(restoreMetaCookies);
  }
  if (problem) return dropUnsent(problem);
  if (unsent.length && libraryReady()) withCleanAddress(sendUnsent);
  return true;
}

/** Brings Meta's library and the storage in line with consent. */
function settle() {
  if (release()) return;
  library.shut();
  // Not just once, since Meta's config writes its storage even if it arrives after the no.
  // And not against a yes that another tab has had since.
  if (pixel && isShut && consent !== 'unsure' && !readCookie(yesCookie)) {
    attempt(eraseHits);
    library.erase();
  }
}

/**
 * Runs something on fresh facts. Steps may nest, but only the outermost polls and sends.
 * @param {() => void} [run]
 */
function step(run) {
  var nested = busy;
  busy = true;
  if (!nested) polls.forEach(attempt);
  attempt(judge);
  if (run) attempt(run);
  if (!nested) attempt(settle);
  busy = nested;
}

function update() {
  host.roots = roots = [];
  findRoots(document);
  step();
}
