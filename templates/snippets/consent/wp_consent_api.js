/** @type {ConsentReader} */
function readWpConsentApi(page, category) {
  page.on(document, ['wp_listen_for_consent_change', 'wp_consent_type_defined'], page.update);
  return function () {
    // Without a consent type the API says yes to everything, even after a no.
    var type =
      window.wp_consent_type === undefined
        ? !window.waitfor_consent_hook && window.wp_fallback_consent_type
        : window.wp_consent_type;
    if (type && window.wp_has_consent) return window.wp_has_consent(category) === true;
  };
}
