// Imitates Google Consent Mode.
window.pixelplanVendors.platforms.google_consent_mode = ({ window, state }) => {
  function gtag() {
    (window.dataLayer ??= []).push(arguments);
  }
  const word = (yes) => (yes ? "granted" : "denied");
  const types = ({ marketing, others }) => ({
    security_storage: "granted",
    functionality_storage: word(others),
    personalization_storage: word(others),
    analytics_storage: word(others),
    ad_storage: word(marketing),
    ad_user_data: word(marketing),
    ad_personalization: word(marketing),
  });
  const announce = () => gtag("consent", "update", types(state));
  return {
    install() {
      gtag("consent", "default", types({}));
      if (state.decided) announce();
    },
    announce,
  };
};
