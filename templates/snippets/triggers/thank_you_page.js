/** @type {Watcher} */
function watchThankYouPage(page, trigger, report) {
  onPath(page, trigger, function (view) {
    report({ view: view.id, arrival: true, revisit: view.revisit });
  });
}
