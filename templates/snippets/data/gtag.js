/**
 * The data layer's adapter for a trigger with `gtag: true`.
 * @type {Watcher}
 */
function watchPushesAndGtag(page, trigger, report) {
  watchDatalayer(page, trigger, report);
  onDataLayer(page, function (entry, early) {
    // Google's tag takes only an `arguments` object as a command, and no plain list.
    if (Object.prototype.toString.call(entry) !== '[object Arguments]') return;
    if (entry[0] !== 'event' || !trigger.names.includes(entry[1])) return;
    // What a push holds under `ecommerce`, a call holds at its top.
    var data = Object.assign({ ecommerce: entry[2] }, entry[2]);
    report({ data: data, id: data.event_id, early: early });
  });
}
