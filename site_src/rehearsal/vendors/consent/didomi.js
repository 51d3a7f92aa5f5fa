// Imitates Didomi.
window.pixelplanVendors.platforms.didomi = ({ window, category, state }) => ({
  install() {
    // A status is undefined before a choice.
    const status = (yes) => ({ enabled: state.decided ? yes : undefined });
    window.Didomi = {
      isConsentRequired: () => true,
      getCurrentUserStatus: () => ({
        vendors: { "c:analytics": status(state.others), [category]: status(state.marketing) },
        purposes: { measure_content_performance: status(state.others) },
      }),
    };
    for (const run of window.didomiOnReady ?? []) run(window.Didomi);
  },
  announce() {
    for (const { event, listener } of window.didomiEventListeners ?? []) if (event === "consent.changed") listener({});
  },
});
