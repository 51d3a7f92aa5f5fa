/**
 * Unlike decodeURIComponent, this survives a stray percent sign, as Python's unquote does.
 * @param {string} text
 * @returns {any} Always text.
 */
function decode(text) {
  return new window.URLSearchParams('x=' + text.replace(/[+&]/g, encodeURIComponent)).get('x');
}
