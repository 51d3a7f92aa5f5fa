// Imitates HubSpot's banner.
window.pixelplanVendors.platforms.hubspot = ({ window, state }) => {
  const listeners = [];
  const categories = () => ({ necessary: true, analytics: state.others, functionality: state.others, advertisement: state.marketing });
  // `allowed` does not say for what.
  const tell = (run) => run({ allowed: state.marketing || state.others, categories: categories() });
  const push = ([command, run]) => {
    if (command !== "addPrivacyConsentListener") return;
    listeners.push(run);
    if (state.decided) tell(run);
  };
  return {
    install() {
      window._hsp ??= [];
      window._hsp.splice(0).forEach(push);
      window._hsp.push = push;
    },
    announce: () => listeners.forEach(tell),
  };
};
