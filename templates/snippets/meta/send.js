/* Hands a hit to Meta's library, and sees that its request outlives the page. */

/**
 * The addresses of the hits that were fetched.
 * @type {string[]}
 */
var fetched = [];
/**
 * The site's Content Security Policy lets hits out as images only.
 * @type {boolean}
 */
var imagesOnly;

/** Whether a call would run at once. One that waited in the library would escape a no and the address check. */
function libraryReady() {
  var fbq = window.fbq;
  if (!fbq || !fbq.callMethod || fbq.queue.length) return false;
  // On phones it first waits a moment for facts about the browser, and holds hits out of sight.
  return !fbq.instance || fbq.instance.asyncParamPromisesAllSettled !== false;
}

/**
 * Returns whether the library took the hit. It sends a hit as an image, which a redirect cancels while it is
 * still connecting. So for the length of the call, such an image is fetched instead, in a way that lasts.
 * @param {Hit} hit
 */
function sendHit(hit) {
  var fbq = window.fbq;
  var RealImage = window.Image;
  var call = hit.command.concat(JSON.parse(hit.params || '{}'), hit.id ? { eventID: hit.id } : {});
  if (!imagesOnly) {
    // @ts-expect-error A function that returns an object works with `new`.
    window.Image = function () {
      return Object.defineProperty(new RealImage(), 'src', { set: fetchHit });
    };
  }
  try {
    if (USES_MATCH) callWithUser(call, hit.user);
    else fbq.apply(null, call);
  } finally {
    window.Image = RealImage;
  }
  // A library that other code has locked, or keeps busy with another pixel, queues the call. Take it back.
  var queued = fbq.queue[0] && fbq.queue[0][1] === call[1];
  return !(queued && fbq.queue.shift());
}

/** @param {string} address */
function fetchHit(address) {
  fetched.push(address);
  // A failure is not tried again: the request may have arrived all the same.
  window
    .fetch(address, { keepalive: true, mode: 'no-cors', credentials: 'include', referrerPolicy: 'origin' })
    .catch(function () {});
}

/**
 * Sends as images the hits that the site's policy would not let us fetch.
 * @param {SecurityPolicyViolationEvent} event
 */
function fallBackOnImages(event) {
  if (event.disposition !== 'enforce' || event.effectiveDirective !== 'connect-src') return;
  // Some browsers name only the origin.
  if (!String(fetched[0]).startsWith(event.blockedURI)) return;
  imagesOnly = true;
  fetched.splice(0).forEach(function (address) {
    new window.Image().src = address;
  });
}
