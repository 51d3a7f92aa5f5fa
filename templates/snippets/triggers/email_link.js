/**
 * A link without a recipient is a share button.
 * @type {Watcher}
 */
function watchEmailLink(page, trigger, report) {
  onLink(page, trigger, report, /^mailto:([^?]|.*[?&]to=[^&])/i);
}
