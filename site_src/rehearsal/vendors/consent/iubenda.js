// Imitates iubenda.
window.pixelplanVendors.platforms.iubenda = ({ window, state }) => ({
  install() {
    // Necessary, functionality, experience, measurement and marketing.
    const purposes = () => ({ 1: true, 2: state.others, 3: state.others, 4: state.others, 5: state.marketing });
    window._iub = { cs: { api: { getPreferences: () => (state.decided ? { purposes: purposes() } : {}) } } };
  },
  announce() {},
});
