// Imitates Termly.
window.pixelplanVendors.platforms.termly = ({ window, state, accepted }) => {
  const listeners = [];
  const getConsentState = () => ({
    essential: true,
    performance: state.others,
    analytics: state.others,
    social_networking: state.others,
    unclassified: state.others,
    advertising: state.marketing,
  });
  return {
    install: () => (window.Termly = { getConsentState, on: (type, run) => type === "consent" && listeners.push(run) }),
    announce: () => listeners.forEach((run) => run({ consentState: getConsentState(), categories: accepted(getConsentState()) })),
  };
};
