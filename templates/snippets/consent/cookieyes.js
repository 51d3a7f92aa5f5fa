/** @type {ConsentReader} */
function readCookieyes(page, category) {
  page.on(
    document,
    ['cookieyes_consent_update', 'cookieyes_banner_load', 'cookieyes_banner_loaded'],
    page.update
  );
  return function () {
    if (window.getCkyConsent) return window.getCkyConsent().categories[category] === true;
  };
}
