// Imitates a click on an element.
window.pixelplanVendors.triggers.click = ({ build }) => ({
  succeed: ({ argument }) => window.pixelplanVendors.tap(build(argument, "a")),
  lookAlikes: { "another element": () => window.pixelplanVendors.tap(build("u.something-else")) },
});
