// Imitates Osano.
window.pixelplanVendors.platforms.osano = ({ window, state }) => {
  const saved = [];
  const word = (yes) => (yes ? "ACCEPT" : "DENY");
  const getConsent = () => ({
    ESSENTIAL: "ACCEPT",
    STORAGE: word(state.others),
    ANALYTICS: word(state.others),
    PERSONALIZATION: word(state.others),
    MARKETING: word(state.marketing),
    OPT_OUT: "DENY",
  });
  const addEventListener = (type, run) => {
    if (type === "osano-cm-consent-saved") saved.push(run);
    if (type === "osano-cm-initialized") run();
  };
  return {
    install: () => (window.Osano = { cm: { getConsent, addEventListener, optOut: false } }),
    announce: () => saved.forEach((run) => run(getConsent())),
  };
};
