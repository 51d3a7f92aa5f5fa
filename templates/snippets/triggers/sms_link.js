/**
 * A link without a number is a share button.
 * @type {Watcher}
 */
function watchSmsLink(page, trigger, report) {
  onLink(page, trigger, report, /^sms:[^?&;]*\d/i);
}
