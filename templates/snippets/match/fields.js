/**
 * Follows what a form field holds, since a form is often reset or removed before it reports its success.
 * Gives a function that takes the value, once.
 * @param {Host} page
 * @param {string} selector
 * @param {() => boolean} isPrivatePage
 * @returns {() => string}
 */
function followField(page, selector, isPrivatePage) {
  /** @type {{ value: string, view: View, time: number } | undefined} */
  var noted;

  /** @param {any[]} fields */
  function note(fields) {
    noted = isPrivatePage() ? undefined : { value: filledIn(fields), view: page.view, time: Date.now() };
  }

  page.on(document, ['input', 'change'], function (event) {
    var field = event.composedPath()[0];
    if (field.matches(selector)) note([field]);
  });
  // Of several forms with such a field, the one that was sent counts.
  page.on(document, 'submit', function (event) {
    var own = Array.from(event.target.querySelectorAll(selector));
    if (own.length) note(own);
  });
  return function () {
    var last = noted;
    noted = undefined;
    // An app's thank-you route follows its form soon.
    if (last && (last.view === page.view || FORM_TO_THANKS_MS > Date.now() - last.time)) return last.value;
    return filledIn(findAll(page, selector));
  };
}

/**
 * The value of the first field that has one, or an empty text. A password is never read.
 * @param {any[]} fields
 * @returns {string}
 */
function filledIn(fields) {
  var found = fields.find(function (field) {
    return (
      field.value &&
      !field.matches('[type=password],[type=radio]:not(:checked),[type=checkbox]:not(:checked)')
    );
  });
  return found ? found.value : '';
}
