/** @type {ConsentReader} */
function readCookiebot(page, category) {
  page.on(window, ['CookiebotOnConsentReady', 'CookiebotOnAccept', 'CookiebotOnDecline'], page.update);
  return function () {
    // Until Cookiebot runs, the global is its script element.
    var consent = window.Cookiebot && window.Cookiebot.consent;
    if (consent) return consent[category] === true;
  };
}
