// Imitates Usercentrics, in version 3.
window.pixelplanVendors.platforms.usercentrics = ({ window, category = "ko1w5PpFl", state, emit }) => {
  const all = (yes) => (yes ? "ALL_ACCEPTED" : "ALL_DENIED");
  const details = () => ({
    // serviceIds lists the denied services after a no.
    consent: { status: state.marketing === state.others ? all(state.marketing) : "SOME_ACCEPTED", serviceIds: [category] },
    services: {
      HkocEodjb7: { name: "Google Analytics", consent: { given: state.others } },
      [category]: { name: "Facebook Pixel", consent: { given: state.marketing } },
    },
    categories: { essential: { state: all(true) }, functional: { state: all(state.others) }, marketing: { state: all(state.marketing) } },
  });
  return {
    install() {
      window.__ucCmp = { isInitialized: async () => true, getConsentDetails: async () => details() };
      emit(window, "UC_UI_INITIALIZED");
    },
    announce: () => emit(window, "UC_CONSENT", details()),
  };
};

// Version 2, which only the tests play.
window.pixelplanVendors.platforms.usercentrics_v2 = ({ window, category = "ko1w5PpFl", state, emit }) => ({
  install() {
    window.UC_UI = {
      isInitialized: () => true,
      getServicesBaseInfo: () => [
        { id: "H1Vl5NidjWX", name: "Usercentrics", categorySlug: "essential", consent: { status: true } },
        { id: "HkocEodjb7", name: "Google Analytics", categorySlug: "functional", consent: { status: state.others } },
        { id: category, name: "Facebook Pixel", categorySlug: "marketing", consent: { status: state.marketing } },
      ],
    };
    emit(window, "UC_UI_INITIALIZED");
  },
  announce: () => emit(window, "UC_UI_CMP_EVENT", { type: "SAVE" }),
});
