/** @type {Watcher} */
function watchTypeform(page, trigger, report) {
  onFrameMessage(
    page,
    trigger,
    ['https://form.typeform.com', 'https://form.typeform.eu'],
    function (message) {
      if (message.type === 'form-submit') report({ form: message.formId, id: message.responseId });
    }
  );
}
