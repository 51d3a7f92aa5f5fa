// Imitates Klaro.
window.pixelplanVendors.platforms.klaro = ({ window, category, state }) => {
  const watchers = [];
  const manager = {
    get confirmed() {
      return state.decided;
    },
    // A service that is on by default reads true before any choice.
    get savedConsents() {
      return { analytics: state.others, [category]: state.marketing || !state.decided };
    },
    watch: (watcher) => watchers.push(watcher),
  };
  return {
    install: () => (window.klaro = { getManager: () => manager }),
    announce: () => watchers.forEach((watcher) => watcher.update(manager, "saveConsents", {})),
  };
};
