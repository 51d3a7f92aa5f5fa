/**
 * Hears an embedded tool's messages, from its own origins and those that the plan adds.
 * @param {Host} page
 * @param {Trigger} trigger
 * @param {string[]} origins
 * @param {(message: any) => void} run
 */
function onFrameMessage(page, trigger, origins, run) {
  page.on(window, 'message', function (event) {
    if (!event.data || !origins.concat(trigger.origins || []).includes(event.origin)) return;
    if (!trigger.within || isFrameWithin(page, event.source, trigger.within)) run(event.data);
  });
}

/**
 * @param {Host} page
 * @param {Window} source
 * @param {string} selector
 */
function isFrameWithin(page, source, selector) {
  var node = findAll(page, 'iframe').find(function (frame) {
    return frame.contentWindow === source;
  });
  // closest() stops at a shadow root.
  while (node && !node.closest(selector)) node = node.getRootNode().host;
  return !!node;
}
