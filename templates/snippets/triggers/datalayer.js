/** @type {Watcher} */
function watchDatalayer(page, trigger, report) {
  onDataLayer(page, function (entry, early) {
    if (trigger.names.includes(entry.event)) report({ data: entry, id: entry.event_id, early: early });
  });
}
