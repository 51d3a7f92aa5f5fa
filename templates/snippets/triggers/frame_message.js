/** @type {Watcher} */
function watchFrameMessage(page, trigger, report) {
  onFrameMessage(page, trigger, [], function (given) {
    var message = typeof given === 'string' && /^\s*[{[]/.test(given) ? JSON.parse(given) : given;
    if (typeof message === 'object') report({ data: message, id: message.event_id });
  });
}
