/** @type {Watcher} */
function watchClick(page, trigger, report) {
  onClick(page, trigger, report, function (node) {
    return node.matches(trigger.selectors.join());
  });
}
