/* Holds hits until Meta's library is ready, even across a redirect, and lets each success out once. */

/** @type {Hit[]} */
var unsent = [];
/**
 * What this page has sent. Unlike the stored hits, these outlast a no.
 * @type {Hit[]}
 */
var counted = [];
/** When this page was last left. What it handed on then is no longer its own. */
var leftAt = 0;

/**
 * Ends an action: it was sent, or there is a reason why not.
 * @param {Action} action
 * @param {string | false} [reason]
 */
function finish(action, reason) {
  log(action.key, reason ? 'withheld' : 'sent', reason);
  action.sent = !reason;
  // Google's tags need their time before a redirect too.
  if (USES_MIRROR && action.done && action.announced) window.setTimeout(action.done, DONE_DELAY_MS);
  else if (action.done) window.setTimeout(action.done, reason ? 0 : DONE_DELAY_MS);
}

/**
 * @param {Action} action
 * @param {string} reason
 */
function logWait(action, reason) {
  if (action.waits !== reason) log(action.key, 'waiting', reason);
  action.waits = reason;
}

/** @param {Hit} hit */
function isSent(hit) {
  return !hit.command && !hit.call;
}

/** @param {Hit} hit */
function remember(hit) {
  counted.push(hit);
  attempt(storeHit, hit);
}

/**
 * Ends a hit if its success is known already.
 * @param {Hit} hit
 * @param {Hit[]} ahead Unsent hits that came before it.
 */
function dropIfRepeat(hit, ahead) {
  var same = counted.concat(storedHits().filter(isSent), ahead).find(function (earlier) {
    return sameSuccess(earlier, hit);
  });
  if (!same) return;
  // This signal may come again when the two are no longer close in time.
  if ((hit.id && !same.id) || (hit.view && hit.view !== same.view) || hit.path !== same.path) {
    same.path = hit.path;
    same.id = same.id || hit.id;
    same.view = hit.view || same.view;
    if (isSent(same)) remember(same);
  }
  finish(hit, 'duplicate');
  return true;
}

/** @param {Hit} hit */
function post(hit) {
  if (dropIfRepeat(hit, unsent)) return;
  unsent.push(hit);
  if (!libraryReady()) logWait(hit, 'library-loading');
}

/** @param {string} reason */
function dropUnsent(reason) {
  unsent.splice(0).forEach(function (hit) {
    finish(hit, reason);
  });
}

/** Only this hands hits to Meta's library. */
function sendUnsent() {
  unsent.splice(0).forEach(function (hit) {
    // A frame or another tab may have sent it while it waited.
    if (dropIfRepeat(hit, [])) return;
    var taken = attempt(sendHit, hit);
    if (taken === false) return unsent.push(hit);
    // A call that threw is not tried again: it may have been sent.
    hit.command = hit.params = undefined;
    remember(hit);
    finish(hit, !taken && 'fbq-failed');
  });
}

/** Leaves the unsent hits for the next page. */
function handOn() {
  unsent.splice(0).forEach(guard(storeHit));
  leftAt = Date.now();
}

/** Takes over what an earlier page left. Those that have been sent since are repeats. */
function takeOver() {
  erasedHits.splice(0).forEach(guard(storeHit));
  storedHits().forEach(function (hit) {
    if (hit.command && hit.time > leftAt && isRecent(hit)) post(hit);
  });
}
