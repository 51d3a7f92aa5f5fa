/* Most events never leave the shadow root that they are raised in, so we listen there too. */

/** @type {[string, EventListener][]} */
var shadowListeners = [];

/**
 * @param {string} type
 * @param {EventListener} listener
 */
function onShadowRoots(type, listener) {
  shadowListeners.push([
    type,
    function (event) {
      // A composed event reaches the document by itself.
      if (!event.composed) listener(event);
    }
  ]);
}

/**
 * Adds a root and the open ones inside it to a list, and listens to those.
 * @param {Document | ShadowRoot} root
 * @param {(Document | ShadowRoot)[]} found
 */
function findRoots(root, found) {
  found.push(root);
  root.querySelectorAll('*').forEach(function (/** @type {any} */ element) {
    if (!element.shadowRoot) return;
    // Adding a listener again does nothing.
    shadowListeners.forEach(function (pair) {
      element.shadowRoot.addEventListener(pair[0], pair[1], true);
    });
    findRoots(element.shadowRoot, found);
  });
}
