// Imitates OneTrust.
window.pixelplanVendors.platforms.onetrust = ({ window, category = "C0004", state, emit, accepted }) => {
  const groups = () =>
    accepted({
      C0001: true,
      C0002: state.others,
      C0003: state.others,
      C0005: state.others,
      // A longer id that begins with marketing's must not be mistaken for it.
      [`${category}1`]: state.others,
      [category]: state.marketing,
    });
  const announce = () => emit(window, "OneTrustGroupsUpdated", groups());
  return {
    install() {
      Object.defineProperty(window, "OnetrustActiveGroups", { get: () => `,${groups()},` });
      announce();
    },
    announce,
  };
};
