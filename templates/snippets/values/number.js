/** @type {ValueCheck} */
function asNumber(value, name) {
  var plain = /^-?\d{1,21}(\.\d+)?$/;
  if (typeof value !== 'string' && typeof value !== 'number') return;
  var number = Number(value);
  // A tiny or a huge number would be sent with an exponent.
  if (!plain.test(String(value)) || !plain.test(String(number))) return;
  if (name !== 'value' || number >= 0) return number;
}
