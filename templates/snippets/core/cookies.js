/* Cookies that all hosts of a site share. */

/** @param {string} name */
var readCookie = guard(function (name) {
  return (document.cookie.match('(^| )' + name + '=([^;]+)') || [])[2];
});

/**
 * Sets a cookie on the widest domain that takes it, as Meta's library does. An empty value goes to all.
 * @param {string} name
 * @param {string} value
 * @param {number} [seconds] Without it, the cookie lasts until the browser is closed.
 */
function writeCookie(name, value, seconds) {
  var labels = here.hostname.split('.');
  for (var dots = 1; labels.length >= dots; dots++) {
    // Meta's cookies state the number of dots in their domain.
    value = value.replace(/^fb\.\d/, 'fb.' + dots);
    // The last try names no domain, for localhost and for cookies that a server has set.
    var domain = labels.length > dots ? ';domain=' + labels.slice(-1 - dots).join('.') : '';
    document.cookie =
      name + '=' + value + ';path=/;samesite=lax' + domain + (seconds ? ';max-age=' + seconds : '');
    if (readCookie(name) === value) return;
  }
}

/** @param {string} name */
function removeCookie(name) {
  if (readCookie(name)) writeCookie(name, '', -1);
}
