/** @type {Watcher} */
function watchHubspotForm(page, trigger, report) {
  var ID_WAIT_MS = 500;
  // The usual embed posts from the page's own window.
  onFrameMessage(page, trigger, [window.location.origin], function (message) {
    var data = message.data || {};
    if (message.type === 'hsFormCallback' && message.eventName === 'onFormSubmitted') {
      report({ form: data.formGuid || message.id, id: data.conversionId });
    }
  });
  page.on(window, 'hs-form-event:on-submission:success', function (event) {
    var id = page.guard(function () {
      return window.HubSpotFormsV4.getFormFromEvent(event).getConversionId();
    })();
    var reported;
    var accepted = page.guard(function (id) {
      if (!reported) report({ form: event.detail.formId, id: id });
      reported = true;
    });
    // The id may be a promise. Neither one that never settles nor a redirect may lose the success.
    window.Promise.resolve(id).then(accepted, function () {
      accepted();
    });
    window.setTimeout(accepted, ID_WAIT_MS);
    page.poll(function () {
      if (page.away) accepted();
    });
  });
}
