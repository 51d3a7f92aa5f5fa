/** @type {Watcher} */
function watchDomEvent(page, trigger, report) {
  page.on(window, trigger.names, function (event) {
    report({ data: event.detail, id: event.detail && event.detail.event_id });
  });
}
