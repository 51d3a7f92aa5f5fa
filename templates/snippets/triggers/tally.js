/** @type {Watcher} */
function watchTally(page, trigger, report) {
  onFrameMessage(page, trigger, ['https://tally.so'], function (text) {
    var message = /^\s*\{/.test(text) ? JSON.parse(text) : {};
    var form = message.payload && message.payload.formId;
    if (message.event === 'Tally.FormSubmitted')
      report({ form: form, id: entryId('tally', form, message.payload.id) });
  });
}
