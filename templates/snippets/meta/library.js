/* Loads Meta's library and starts the pixel. */

/**
 * The address of the library or the config, if it did not load. Empty once it has had its second try.
 * @type {string | undefined}
 */
var failedScript;

/** Meta's base code. Returns fbq. */
function loadLibrary() {
  // WebKit cancels a script when its page is left, and Back restores the page without it.
  if (failedScript && restoredView) {
    addScript(failedScript);
    failedScript = '';
  }
  if (window.fbq) return window.fbq;
  /** @type {any} */
  var fbq = function () {
    if (fbq.callMethod) fbq.callMethod.apply(fbq, arguments);
    else fbq.queue.push(arguments);
  };
  window.fbq = Object.assign(fbq, { push: fbq, loaded: true, version: '2.0', queue: [] });
  window._fbq = window._fbq || fbq;
  on(document, 'error', function (event) {
    var isMetas = event.target.matches('script[src^="https://connect.facebook.net/"]');
    if (isMetas && failedScript !== '') failedScript = event.target.src;
  });
  addScript('https://connect.facebook.net/en_US/fbevents.js');
  return fbq;
}

/** @param {string} address */
function addScript(address) {
  var script = document.createElement('script');
  // Where the site allows other policies only, its default policy may pass the plain text.
  script.src = (window.trustedTypes && attempt(trustedAddress, address)) || address;
  document.head.append(script);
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
