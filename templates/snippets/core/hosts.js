/* Compares an address with a plan's hosts. It must agree with plan/addresses.py. */

/**
 * Not `new URL`: some sites have a global of their own by that name.
 * @param {string} address
 * @returns {Address}
 */
function parseAddress(address) {
  var link = document.createElement('a');
  link.href = address;
  return USES_HASH_ROUTES ? routed(link) : link;
}

/**
 * @param {string} name
 * @param {string[]} [patterns]
 */
function hostIn(name, patterns) {
  name = name.toLowerCase().replace(/\.+$/, '');
  return (patterns || []).some(function (pattern) {
    if (pattern[0] === '*') return name.endsWith(pattern.slice(1));
    return name.replace(/^www\./, '') === pattern.replace(/^www\./, '');
  });
}
