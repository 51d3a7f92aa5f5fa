// Imitates CookieYes.
window.pixelplanVendors.platforms.cookieyes = ({ window, document, category = "advertisement", state, emit, accepted }) => {
  const categories = () => ({
    necessary: true,
    functional: state.others,
    analytics: state.others,
    performance: state.others,
    [category]: state.marketing,
  });
  return {
    // As the WordPress plugin does, it starts without any event.
    install: () => (window.getCkyConsent = () => ({ categories: categories(), isUserActionCompleted: state.decided })),
    announce: () => emit(document, "cookieyes_consent_update", { accepted: accepted(categories()) }),
  };
};
