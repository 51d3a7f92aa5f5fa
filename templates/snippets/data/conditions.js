/**
 * Lets a signal through only if its data meets the trigger's `where`.
 * @param {PlannedEvent} event
 */
function withConditions(event) {
  return wrapWatchers(event, function (watch, page, trigger, report) {
    var conditions = trigger.paths ? undefined : trigger.where;
    watch(page, trigger, function (signal) {
      if (!conditions) return report(signal);
      // Two forms or steps on one push are two successes, however close in time.
      signal.form = metConditions(conditions, valuesAt.bind(null, signal.data));
      if (signal.form) report(signal);
      else page.log(event.key, 'withheld', 'no-match');
    });
  });
}
