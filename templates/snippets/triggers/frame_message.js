/** @type {Watcher} */
function watchFrameMessage(page, trigger, report) {
  onFrameMessage(page, trigger, [], function (message) {
    try {
      if (typeof message === 'string') message = JSON.parse(message);
    } catch (error) {
      // Frames send other text too. The error would quote it in the console.
      return;
    }
    // A tool's `event_id` may name a seminar, so it counts only where the plan asks for an id.
    if (message && typeof message === 'object')
      report({ data: message, id: trigger.readsId && message.event_id });
  });
}
