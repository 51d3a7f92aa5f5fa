/** @type {Watcher} */
function watchWpforms(page, trigger, report) {
  onJquery(page, 'wpformsAjaxSubmitSuccess', function (event) {
    report({ form: event.target.getAttribute('data-formid') });
  });
}
