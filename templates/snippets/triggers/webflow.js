/** @type {Watcher} */
function watchWebflow(page, trigger, report) {
  var submitted;
  function accepted(form) {
    // getAttribute, since a field named "id" hides form.id.
    if (form) report({ form: [form.getAttribute('id'), form.getAttribute('data-name')] });
  }
  // The message's own style, since a dialog or a tab around it may close and open again.
  function displayed(done) {
    return window.getComputedStyle(done).display !== 'none';
  }
  onShown(page, '.w-form-done', displayed, function (shown, before, first) {
    shown.forEach(function (done) {
      if (!first && !before.includes(done)) accepted(done.parentNode.querySelector('form'));
    });
  });
  // A form that redirects never shows its message.
  page.on(document, 'submit', function (event) {
    if (event.target.closest('.w-form')) submitted = event.target;
  });
  onJquery(page, 'ajaxComplete', function (event, request, settings) {
    var toWebflow = /^https:\/\/(formdata\.)?webflow\.com\/api\/v1\/form\//.test(settings.url);
    if (toWebflow && request.responseJSON && request.responseJSON.code === 200) accepted(submitted);
  });
}
