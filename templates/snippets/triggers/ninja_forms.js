/** @type {Watcher} */
function watchNinjaForms(page, trigger, report) {
  function answered(response, form) {
    var data = response.data || {};
    var saved = data.actions && data.actions.save;
    // A second copy of form 3 on a page is called 3_1.
    form = String(form || data.form_id).split('_')[0];
    if (!Object.keys(response.errors || {}).length && !data.halt) {
      report({ form: form, id: entryId('ninja_forms', form, saved && saved.sub_id) });
    }
  }
  onJquery(page, 'nfFormSubmitResponse', function (event, answer) {
    answered(answer.response, answer.id);
  });
  // A submission that resumes after a payment is announced only here.
  page.whenever(
    function () {
      return window.nfRadio;
    },
    function (radio) {
      radio.channel('forms').on(
        'submit:response',
        page.guard(function (response, status, request, form) {
          if (response.data) answered(response, form);
        })
      );
    }
  );
}
