/** @type {ConsentReader} */
function readCookieconsent(page, category) {
  page.on(window, ['cc:onConsent', 'cc:onChange', 'cc:onModalShow'], page.update);
  return function () {
    var banner = window.CookieConsent;
    // Before run() the library says no even to a stored yes. After it there is a choice or a dialog.
    if (banner && banner.validConsent()) return banner.acceptedCategory(category);
    if (document.getElementById('cc-main')) return false;
  };
}
