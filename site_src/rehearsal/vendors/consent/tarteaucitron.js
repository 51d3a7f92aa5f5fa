// Imitates tarteaucitron.
window.pixelplanVendors.platforms.tarteaucitron = ({ window, document, category = "facebookpixel", state, emit }) => {
  const services = () => ({ gtag: state.others, youtube: state.others, [category]: state.marketing });
  return {
    install() {
      window.tarteaucitron = {
        added: { gtag: true, youtube: true, [category]: true },
        get state() {
          return state.decided ? services() : {};
        },
      };
      for (const key of Object.keys(services())) emit(document, `${key}_added`);
    },
    announce() {
      for (const [key, yes] of Object.entries(services())) emit(document, `${key}_${yes ? "allowed" : "disallowed"}`);
    },
  };
};
