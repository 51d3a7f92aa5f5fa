/** @type {Watcher} */
function watchTawk(page, trigger, report) {
  page.on(window, ['tawkChatMessageVisitor', 'tawkOfflineSubmit'], function () {
    report({ view: page.view.id });
  });
}
