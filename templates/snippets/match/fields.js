/**
 * Follows what a form field holds, since a form is often reset or removed before it reports its success.
 * @param {Host} page
 * @param {string} selector
 * @returns {Field}
 */
function followField(page, selector) {
  /** @type {string | undefined} */
  var last;
  page.on(document, ['input', 'change'], function (event) {
    var field = event.composedPath()[0];
    if (field.matches(selector)) last = filledIn([field]);
  });
  // Of several forms with such a field, the one that was sent counts.
  page.on(document, 'submit', function (event) {
    var own = Array.from(event.target.querySelectorAll(selector));
    if (own.length) last = filledIn(own);
  });
  return {
    read: function () {
      return last === undefined ? filledIn(findAll(page, selector)) : last;
    },
    forget: function () {
      last = undefined;
    }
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
