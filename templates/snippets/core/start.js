/* Wires the parts together. */

/** @type {Plan} */
var plan;
/**
 * The live or the staging pixel, or null on a host that the plan does not list.
 * @type {string | null}
 */
var pixel = null;
/** @type {Library} */
var library;
/**
 * The page is framed by one of the plan's hosts, which counts the page view.
 * @type {boolean}
 */
var inOwnFrame;

/** @param {Plan} settings */
function startGate(settings) {
  var api = window.pixelplan;
  if (api.status().pixel) return log('wrapper', 'skipped', 'already-running');

  plan = settings;
  if (hostIn(here.hostname, plan.hosts)) pixel = plan.pixel;
  if (hostIn(here.hostname, plan.stagingHosts)) pixel = plan.stagingPixel;
  if (plan.honourGpc && window.navigator.globalPrivacyControl) refusal = 'gpc';
  inOwnFrame =
    window.top !== window &&
    isPlanHost(parseAddress((here.ancestorOrigins || [document.referrer])[0]).hostname);
  library = plan.library();
  storageName = 'pixelplan:' + pixel;
  yesCookie = 'pixelplan_' + pixel;
  hitsCookie = yesCookie + '_v1';
  noteMetaCookies();
  followViews(viewChanged);
  readAnswer = guard(plan.consent)(host, plan.category);
  if (pixel) protectAddress();
  else log('PageView', 'withheld', 'wrong-host');

  api.status = function () {
    update();
    return {
      consent: isShut ? 'refused' : consent,
      pixel: pixel,
      version: plan.version,
      fingerprint: plan.fingerprint
    };
  };
  if (USES_MATCH) followTrackedMatch(api);
  followQueue(api.q);

  on(window, 'pagehide', leavePage);
  on(window, ['click', 'submit', 'keydown'], noteActivity);
  // Scripts announce themselves by `load`, and a form's vendor must be hooked before it is sent.
  on(document, ['load', 'DOMContentLoaded', 'click', 'submit'], update);
  on(document, 'securitypolicyviolation', fallBackOnImages);
  window.setInterval(update, POLL_MS);
  busy = false;
  update();
}

/**
 * Handles the messages that are on `pixelplan.q`, and each later one as it comes.
 * @param {any} queue
 */
function followQueue(queue) {
  // On a wrong host the messages stay, since another plan's wrapper may be at home here.
  var backlog = pixel ? queue.splice(0) : queue.slice();
  queue.push = function (message) {
    if (!pixel) queue[queue.length] = message;
    receive(message);
  };
  backlog.forEach(receive);
}

var receive = guard(function (/** @type {Message} */ message) {
  if (USES_MATCH && message.type === 'track') message.match = message.match || trackedMatch;
  if (message.type === 'track') take(message);
  if (message.type === 'event') step(wire.bind(null, message));
  if (message.type === 'consent' && host.choose) {
    host.choose(message.yes);
    // A yes that the site has just reported is newer than a no on another page.
    if (message.yes === true && yesSeen) attempt(storeYes);
    step();
  }
});

function viewChanged() {
  if (restoredView) {
    // Meta's library reports a restored page too, right after us. It stays locked until it has tried.
    window.setTimeout(function () {
      step(function () {
        host.away = false;
        if (consent === 'granted') takeOver();
      });
    });
  }
  var before = consent;
  step(function () {
    if (consent === before) announceView();
  });
}

function leavePage() {
  host.away = true;
  step(handOn);
}
