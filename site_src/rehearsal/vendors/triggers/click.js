// Imitates a click on an element.
window.pixelplanVendors.triggers.click = ({ build }) => ({
  succeed({ argument }) {
    const element = build(argument, "a");
    if (element.matches("a:not([href])")) {
      element.href = "/example";
      if (!element.matches(argument)) element.removeAttribute("href");
    }
    window.pixelplanVendors.tap(element);
  },
  lookAlikes: { "another element": () => window.pixelplanVendors.tap(build("u.something-else")) },
});
