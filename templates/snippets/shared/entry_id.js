/**
 * An event id for a form's entry, whose number is unique only within its tool and form.
 * @param {string} tool
 * @param {unknown} form
 * @param {unknown} entry
 */
function entryId(tool, form, entry) {
  return entry ? tool + '-' + form + '-' + entry : undefined;
}
