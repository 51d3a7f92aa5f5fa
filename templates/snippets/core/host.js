/* All that an adapter may call. Whatever it runs goes through `guard`, so that nothing throws. */

/** @type {Location} */
var here = USES_HASH_ROUTES ? routed(window.location) : window.location;
var debugging = /[?&]pixelplan_debug=1(&|$)/.test(here.search);
var loggedErrors = {};
/** @type {(() => void)[]} */
var polls = [];

/** @type {Host} */
// @ts-expect-error The first view is added at the start.
var host = { log: log, guard: guard, on: on, poll: poll, whenever: whenever, update: update, views: [] };

/**
 * Writes a line to the console, if asked to. The form of these lines is public.
 * @param {string} key
 * @param {string} outcome
 * @param {unknown} [reason]
 */
function log(key, outcome, reason) {
  if (debugging)
    window.console.info('pixelplan: ' + key + ' ' + outcome + (reason ? ' (' + reason + ')' : ''));
}

/**
 * Makes a function that returns undefined where `run` would throw.
 * @template T
 * @param {(...given: any[]) => T} run
 * @returns {(...given: any[]) => T | undefined}
 */
function guard(run) {
  return function () {
    try {
      return run.apply(this, arguments);
    } catch (error) {
      // A poll would log the same error four times a second.
      if (debugging && !loggedErrors[error]) {
        loggedErrors[error] = true;
        log('error', 'caught', error);
      }
    }
  };
}

/**
 * Runs a function now, and returns undefined if it throws.
 * @template T
 * @param {(given?: any) => T} run
 * @param {unknown} [given]
 */
function attempt(run, given) {
  return guard(run)(given);
}

/**
 * Listens in the capture phase, since a site's handler may stop an event before it bubbles.
 * @param {EventTarget} target
 * @param {any} types One, or a list.
 * @param {(event: any) => void} run
 */
function on(target, types, run) {
  var listener = guard(run);
  [].concat(types).forEach(function (type) {
    target.addEventListener(type, listener, true);
    onShadowRoots(type, listener);
  });
}

/**
 * Runs now, on every tick, and before each hit.
 * @param {() => void} run
 */
function poll(run) {
  polls.push(run);
  attempt(run);
}

/**
 * Runs for each new thing that `find` returns, such as a vendor's global that comes late or is replaced.
 * @param {() => any} find
 * @param {(found: any) => void} run
 */
function whenever(find, run) {
  /** @type {unknown} */
  var last;
  poll(function () {
    var found = find();
    if (!found || found === last) return;
    last = found;
    run(found);
  });
}
