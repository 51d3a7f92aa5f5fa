/** @type {Watcher} */
function watchPage(page, trigger, report) {
  onPath(page, trigger, function (view) {
    report({ view: view.id });
  });
}
