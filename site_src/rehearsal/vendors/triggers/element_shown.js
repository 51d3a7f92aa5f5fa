// Imitates a site that shows a confirmation.
window.pixelplanVendors.triggers.element_shown = ({ build }) => {
  let shown;
  const add = (selector, style) => {
    const element = build(selector);
    element.textContent = "Thank you";
    element.style.cssText += style;
    return element;
  };
  return {
    async succeed({ argument }) {
      shown?.remove();
      await Promise.resolve();
      shown = add(argument, "");
    },
    lookAlikes: {
      "present but not displayed": ({ argument }) => add(argument, "display: none"),
      "present but invisible": ({ argument }) => add(argument, "visibility: hidden"),
      "present but transparent": ({ argument }) => add(argument, "opacity: 0"),
      "an error message": () => add(".some-error", ""),
    },
  };
};
