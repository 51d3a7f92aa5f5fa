// Imitates a banner of the site's own, which reports to `pixelplan.setConsent`.
window.pixelplanVendors.platforms.manual = ({ window, state }) => {
  const announce = () => window.pixelplan.setConsent(state.marketing);
  return { install: announce, announce };
};
