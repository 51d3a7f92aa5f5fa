// Imitates CookieConsent.
window.pixelplanVendors.platforms.cookieconsent = ({ window, document, category = "marketing", state, emit }) => ({
  install() {
    window.CookieConsent = {
      validConsent: () => state.decided,
      acceptedCategory: (asked) => ({ necessary: state.decided, analytics: state.others, [category]: state.marketing })[asked] === true,
    };
    document.documentElement.append(Object.assign(document.createElement("div"), { id: "cc-main" }));
    emit(window, state.decided ? "cc:onConsent" : "cc:onModalShow");
  },
  announce: () => emit(window, "cc:onChange"),
});
