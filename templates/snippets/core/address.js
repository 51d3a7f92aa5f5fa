/* Every hit tells Meta the page's address and its referrer. This keeps what is private out of both. */

/**
 * The address bar shows a cleaned address for the moment.
 * @type {boolean}
 */
var swapping;

/**
 * Leaves the private pairs out of the query and the fragment. The rest stays byte for byte.
 * @param {string} address
 */
function cleanAddress(address) {
  return address.replace(/\?[^#]*|#[^?]*/g, function (part) {
    var kept = part
      .slice(1)
      .split('&')
      .filter(function (pair) {
        return !isPrivatePair(pair);
      });
    return kept.length ? part[0] + kept.join('&') : '';
  });
}

/**
 * Whether an address would still name someone, as far as the plan lets us clean it.
 * @param {string} address
 */
function revealsContact(address) {
  return holdsContact(plan.strip ? cleanAddress(address) : address);
}

/** @param {string} path */
function isNoPixelPage(path) {
  return pathIn(path, plan.noPixelOn);
}

/** @param {string} name */
function isPlanHost(name) {
  return hostIn(name, plan.hosts) || hostIn(name, plan.stagingHosts);
}

/** Why no hit may leave from this address, if there is a reason. */
function addressProblem() {
  var from = parseAddress(document.referrer || '/');
  if (isNoPixelPage(here.pathname)) return 'no-pixel-page';
  // A bare origin is what the strict-origin policy leaves, and gives no path away.
  if (from.pathname !== '/' && isNoPixelPage(from.pathname) && isPlanHost(from.hostname))
    return 'no-pixel-referrer';
  if (revealsContact(here.href)) return 'personal-data-in-address';
  if (revealsContact(document.referrer)) return 'personal-data-in-referrer';
}

/**
 * Shows Meta's library a clean address and referrer while `run` runs. It has no setting for them.
 * The page's own code never sees the change.
 * @param {() => void} run
 */
function withCleanAddress(run) {
  var real = here.href;
  var clean = cleanAddress(real);
  var referrer = cleanAddress(document.referrer);
  var hidesReferrer = referrer !== document.referrer;
  // A change would abort a router's navigation, and browsers ignore a flood of them. The hit then waits.
  if (!navigationApi || !navigationApi.transition) showAddress(clean);
  if (here.href !== clean) return;
  if (hidesReferrer) Object.defineProperty(document, 'referrer', { value: referrer, configurable: true });
  attempt(run);
  // @ts-expect-error This is the property defined above, not the browser's.
  if (hidesReferrer) delete document.referrer;
  showAddress(real);
}

/** @param {string} address */
function showAddress(address) {
  var history = window.history;
  if (address === here.href) return;
  swapping = true;
  attempt(function () {
    // The browser's own method: routers and Meta's library wrap the one on `history`.
    Object.getPrototypeOf(history).replaceState.call(history, history.state, '', address);
  });
  swapping = false;
}

/** Keeps the address out of Referer headers where it must stay private, and our swaps away from routers. */
function protectAddress() {
  whenever(neededReferrerPolicy, function (policy) {
    // A site that tells other origins nothing must not start to. Nor may same-origin become no-referrer,
    // under which a form posts `Origin: null` and fails the site's CSRF check.
    if (document.querySelector('[name=referrer][content=no-referrer],[name=referrer][content=same-origin]'))
      return;
    document.head.append(
      Object.assign(document.createElement('meta'), { name: 'referrer', content: policy })
    );
  });
  onNavigation(['navigate', 'currententrychange'], function (event) {
    if (swapping) event.stopImmediatePropagation();
  });
}

function neededReferrerPolicy() {
  if (isNoPixelPage(here.pathname)) return 'strict-origin';
  // The browsers' default, which many servers loosen. The site's own requests keep their referrer.
  if (cleanAddress(here.href) !== here.href) return 'strict-origin-when-cross-origin';
}
