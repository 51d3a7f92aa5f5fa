/* Meta's cookies. Until there is a yes, what they should hold is kept in memory only. */

/** @type {string | undefined} */
var browserCookie;
/** @type {string | undefined} */
var clickCookie;

/**
 * Notes the ad's click id, which a router may drop before the yes. Also the cookies as the page found them,
 * since they are removed if its banner says no before it says yes.
 */
function noteMetaCookies() {
  var click = /[?&]fbclid=([\w.-]{1,500})[&#]/.exec(
    [here.href, loadEntry.name, document.referrer, ''].join('&')
  );
  var id = click && click[1].replace(/\./g, '__DOT__');
  browserCookie = readCookie('_fbp');
  clickCookie = readCookie('_fbc');
  if (id && String(clickCookie).split('.')[3] !== id) clickCookie = 'fb.1.' + Date.now() + '.' + id;
}

function restoreMetaCookies() {
  if (browserCookie) writeCookie('_fbp', browserCookie, META_COOKIE_SECONDS);
  if (clickCookie) writeCookie('_fbc', clickCookie, META_COOKIE_SECONDS);
}
