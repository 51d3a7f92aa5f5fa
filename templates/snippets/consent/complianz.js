/** @type {ConsentReader} */
function readComplianz(page, category) {
  page.on(document, ['cmplz_fire_categories', 'cmplz_status_change', 'cmplz_revoke'], page.update);
  return function () {
    // With GeoIP, Complianz answers for the site's default region until it has fetched the visitor's.
    var locating = window.complianz && Number(window.complianz.geoip) === 1 && !window.wp_consent_type;
    if (window.cmplz_has_consent && !locating) return window.cmplz_has_consent(category) === true;
  };
}
