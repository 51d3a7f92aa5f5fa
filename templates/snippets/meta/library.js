/* Loads Meta's library and starts the pixel. */

/** Meta's base code. Returns fbq. */
function loadLibrary() {
  if (window.fbq) return window.fbq;
  var script = document.createElement('script');
  /** @type {any} */
  var fbq = function () {
    if (fbq.callMethod) fbq.callMethod.apply(fbq, arguments);
    else fbq.queue.push(arguments);
  };
  window.fbq = Object.assign(fbq, { push: fbq, loaded: true, version: '2.0', queue: [] });
  window._fbq = window._fbq || fbq;
  var address = 'https://connect.facebook.net/en_US/fbevents.js';
  // Where the site allows other policies only, its default policy may pass the plain text.
  script.src = (window.trustedTypes && attempt(trustedAddress, address)) || address;
  document.head.append(script);
  return fbq;
}

/**
 * For a site that requires Trusted Types. The policy is used for this one address and not kept.
 * @param {string} address
 */
function trustedAddress(address) {
  return window.trustedTypes.createPolicy('pixelplan', { createScriptURL: String }).createScriptURL(address);
}

function startPixel() {
  turnOffAutomaticEvents();
  window.fbq('init', pixel);
  // Again, as a marker: the library queues every call until the pixel's config has loaded.
  turnOffAutomaticEvents();
}

function turnOffAutomaticEvents() {
  window.fbq('set', 'autoConfig', false, pixel);
  turnOffRules();
}
