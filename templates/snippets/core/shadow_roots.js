/* Most events never leave the shadow root that they are raised in, so we listen there too. */

/** NodeFilter.SHOW_ELEMENT */
var ELEMENTS_ONLY = 1;
/** @type {[string, EventListener][]} */
var shadowListeners = [];
/** @type {(Document | ShadowRoot)[]} */
var roots;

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
 * Adds a root and the open ones inside it to the host's list, and listens to those.
 * @param {Document | ShadowRoot} root
 */
function findRoots(root) {
  // A walker is four times as fast as querySelectorAll, and this runs on every poll.
  var walker = document.createTreeWalker(root, ELEMENTS_ONLY);
  /** @type {any} */
  var node;
  roots.push(root);
  // Adding a listener again does nothing.
  if (root !== document) {
    shadowListeners.forEach(function (pair) {
      root.addEventListener(pair[0], pair[1], true);
    });
  }
  while ((node = walker.nextNode())) if (node.shadowRoot) findRoots(node.shadowRoot);
}
