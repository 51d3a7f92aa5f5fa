/** @type {Watcher} */
function watchMarketo(page, trigger, report) {
  page.whenever(
    function () {
      return window.MktoForms2;
    },
    function (forms) {
      forms.whenReady(
        page.guard(function (form) {
          // Returning false here would cancel the form's redirect.
          form.onSuccess(
            page.guard(function () {
              report({ form: form.getId() });
            })
          );
        })
      );
    }
  );
}
