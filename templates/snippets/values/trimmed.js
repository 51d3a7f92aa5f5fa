/**
 * A text without the white space around it. Anything else stays as it is.
 * @param {any} value
 */
function trimmed(value) {
  return typeof value === 'string' ? value.trim() : value;
}
