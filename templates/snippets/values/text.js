/** @type {ValueCheck} */
function asText(value, name) {
  var longest = 500;
  // A number beyond the safe range has lost digits.
  var text = typeof value === 'number' && Number.isSafeInteger(Math.floor(value)) ? String(value) : value;
  if (typeof text !== 'string' || Array.from(text).length > longest) return;
  // These are what String() makes of a missing value.
  if (/^(|undefined|\[object Object\])$/.test(text)) return;
  if (!PRIVATE_TEXT.test(name + '=' + decodeFully(text))) return text;
}
