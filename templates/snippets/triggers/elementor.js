/** @type {Watcher} */
function watchElementor(page, trigger, report) {
  onJquery(page, 'submit_success', function (event) {
    // Other plugins use this event name too.
    if (event.target.matches('form.elementor-form'))
      report({ form: event.target.querySelector('[name=form_id]').value });
  });
}
