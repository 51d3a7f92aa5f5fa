// Imitates Complianz.
window.pixelplanVendors.platforms.complianz = ({ window, document, state, emit, accepted }) => {
  const categories = () => ({ functional: true, preferences: state.others, statistics: state.others, marketing: state.marketing });
  return {
    install() {
      window.cmplz_has_consent = (asked) => categories()[asked] === true;
      emit(document, "cmplz_fire_categories", { categories: accepted(categories()) });
    },
    announce() {
      for (const [category, yes] of Object.entries(categories())) {
        emit(document, "cmplz_status_change", { category, value: yes ? "allow" : "deny" });
      }
    },
  };
};
