// Imitates Cookiebot.
window.pixelplanVendors.platforms.cookiebot = ({ window, state, emit }) => {
  const announce = () => {
    emit(window, "CookiebotOnConsentReady");
    // Statistics alone is an accept too.
    emit(window, state.marketing || state.others ? "CookiebotOnAccept" : "CookiebotOnDecline");
  };
  return {
    install() {
      window.Cookiebot = {
        get consent() {
          return { necessary: true, preferences: state.others, statistics: state.others, marketing: state.marketing };
        },
      };
      if (state.decided) announce();
    },
    announce,
  };
};
