// Imitates a site's own call of `pixelplan.track`.
window.pixelplanVendors.triggers.code = ({ window, key, emit, build }) => ({
  succeed: ({ id, data }) => window.pixelplan.track(key, data, { eventID: id }),
  lookAlikes: { "submit alone": () => emit(build("form"), "submit", null, true) },
});
