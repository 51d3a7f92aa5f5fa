// Imitates WP Consent API.
window.pixelplanVendors.platforms.wp_consent_api = ({ window, document, state, emit }) => {
  const categories = () => ({
    functional: true,
    preferences: state.others,
    statistics: state.others,
    "statistics-anonymous": state.others,
    marketing: state.marketing,
  });
  return {
    install() {
      // Until a banner sets the type, the API says yes to everything.
      window.wp_has_consent = (asked) => !window.wp_consent_type || categories()[asked] === true;
      window.wp_consent_type = "optin";
      emit(document, "wp_consent_type_defined");
    },
    announce() {
      for (const [category, yes] of Object.entries(categories())) {
        emit(document, "wp_listen_for_consent_change", Object.assign([], { [category]: yes ? "allow" : "deny" }));
      }
    },
  };
};
