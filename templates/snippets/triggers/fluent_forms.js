/** @type {Watcher} */
function watchFluentForms(page, trigger, report) {
  function accepted(event, detail) {
    detail = detail || event.detail;
    var form = detail.config
      ? detail.config.id
      : (detail.form.jquery ? detail.form[0] : detail.form).getAttribute('data-form_id');
    var data = detail.response && detail.response.data;
    report({ form: form, id: entryId('fluent_forms', form, data && data.insert_id) });
  }
  page.on(document, 'fluentform_submission_success', accepted);
  // Older versions may lack the native event.
  onJquery(page, 'fluentform_submission_success', accepted);
}
