/**
 * Puts `wrapped` in place of each of the event's watchers. A snippet does so itself, and so works beside a
 * wrapper that knows nothing of it.
 * @param {PlannedEvent} event
 * @param {(watch: Watcher, page: Host, trigger: Trigger, report: Reporter) => void} wrapped
 */
function wrapWatchers(event, wrapped) {
  event.when.forEach(function (trigger) {
    trigger.watch = wrapped.bind(null, trigger.watch);
  });
  return event;
}
