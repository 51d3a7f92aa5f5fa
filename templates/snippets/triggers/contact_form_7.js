/** @type {Watcher} */
function watchContactForm7(page, trigger, report) {
  page.on(document, 'wpcf7mailsent', function (event) {
    report({ form: event.detail.contactFormId });
  });
}
