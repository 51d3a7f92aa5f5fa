// Imitates a site's own call of `pixelplan.track`.
window.pixelplanVendors.triggers.code = ({ window, key, emit, build }) => ({
  succeed: ({ id, data, match }) => window.pixelplan.track(key, data, { eventID: id, match }),
  lookAlikes: { "submit alone": () => emit(build("form"), "submit", null, true) },
});
