/* Brings a person's details into the form that Meta compares. It must agree with the server code. */

/**
 * Gives a detail's hash, or nothing if the value is no such detail.
 * @param {string} name
 * @param {unknown} value
 * @param {string} [callingCode]
 */
function hashedDetail(name, value, callingCode) {
  var text = typeof value === 'string' || Number.isSafeInteger(value) ? String(value).trim() : '';
  if (/^[0-9a-f]{64}$/i.test(text)) return text.toLowerCase();
  var normalisers = {
    email: plainEmail,
    phone: plainPhone,
    zip: plainZip,
    country: plainCountry,
    external_id: plainId
  };
  var plain = (normalisers[name] || lettersOf)(text, callingCode);
  if (plain) return sha256(plain.toLowerCase());
}

/** @param {string} text */
function plainEmail(text) {
  var address = text.replace(/[ \t\r\n\u00a0]/g, '');
  if (/^[^@]+@[^@]+\.[^@]+$/.test(address)) return address;
}

/**
 * The digits with their country's code. A number that lacks one would match no one, or someone else.
 * @param {string} text
 * @param {string} [callingCode]
 */
function plainPhone(text, callingCode) {
  var number = text.replace(/\(0\)|[^0-9+a-zA-Z]/g, '');
  if (callingCode && !number.match('^([+]|00|(?=[0-9]{11})' + callingCode + ')'))
    number = '+' + callingCode + number.replace(/^0/, '');
  return (/^(?:\+|00|(?=[0-9]{11}))([1-9][0-9]{6,14})$/.exec(number) || [])[1];
}

/** @param {string} text */
function plainZip(text) {
  var code = text.replace(/^(\d{5})[\s-]\d{4}$/, '$1').replace(/[\s-]/g, '');
  if (/^[0-9a-z]{2,10}$/i.test(code)) return code;
}

/** @param {string} text */
function plainCountry(text) {
  var code = lettersOf(text);
  if (/^[a-z]{2}$/i.test(code)) return code.replace(/uk/i, 'gb');
}

/** @param {string} text */
function plainId(text) {
  // These are what String() makes of a missing id.
  if (!/^(undefined|null|NaN|\[object .*)$/.test(text)) return text;
}

/** @param {string} text */
function lettersOf(text) {
  // As a text, since ES5 has no such pattern.
  return text.replace(new RegExp('[^\\p{L}\\p{M}]', 'gu'), '');
}
