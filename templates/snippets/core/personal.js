/* Personal data in addresses and values. The patterns come from catalog/personal_data.py. */

/**
 * Decodes three times, for addresses that are nested in one another.
 * @param {string} text
 */
function decodeFully(text) {
  return decode(decode(decode(text)));
}

/**
 * Whether a text holds an email address or a phone parameter. In an address, that withholds hits.
 * @param {string} text
 */
function holdsContact(text) {
  text = decodeFully(text);
  return (
    EMAIL.test(text) ||
    text.split(/[?&#]/).some(function (pair) {
      return !CAMPAIGN_PAIR.test(pair) && PHONE_PAIR.test(pair);
    })
  );
}

/**
 * Whether a `name=value` must be left out of the address that a hit reports.
 * @param {string} pair
 */
function isPrivatePair(pair) {
  var text = decodeFully(pair);
  if (CAMPAIGN_PAIR.test(text)) return false;
  return holdsContact(pair) || PRIVATE_PAIR.test(text) || PRIVATE_NUMBER.test(text);
}
