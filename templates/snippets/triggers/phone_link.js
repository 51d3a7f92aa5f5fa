/** @type {Watcher} */
function watchPhoneLink(page, trigger, report) {
  onLink(page, trigger, report, /^tel:./i);
}
