// Consent that comes with the site's own code, its content system or its shop.
Object.assign(window.pixelplanVendors.platforms, {
  manual({ window, state }) {
    const announce = () => window.pixelplan.setConsent(state.marketing);
    return { install: announce, announce };
  },

  none: () => ({ install() {}, announce() {} }),

  complianz({ window, document, state, emit, accepted }) {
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
  },

  wp_consent_api({ window, document, state, emit }) {
    const categories = () => ({
      functional: true,
      preferences: state.others,
      statistics: state.others,
      "statistics-anonymous": state.others,
      marketing: state.marketing,
    });
    return {
      install() {
        // Until a banner sets the type, the API says yes to everything.
        window.wp_has_consent = (asked) => !window.wp_consent_type || categories()[asked] === true;
        window.wp_consent_type = "optin";
        emit(document, "wp_consent_type_defined");
      },
      announce() {
        for (const [category, yes] of Object.entries(categories())) {
          emit(document, "wp_listen_for_consent_change", Object.assign([], { [category]: yes ? "allow" : "deny" }));
        }
      },
    };
  },

  hubspot({ window, state }) {
    const listeners = [];
    const categories = () => ({ necessary: true, analytics: state.others, functionality: state.others, advertisement: state.marketing });
    // `allowed` does not say for what.
    const tell = (run) => run({ allowed: state.marketing || state.others, categories: categories() });
    const push = ([command, run]) => {
      if (command !== "addPrivacyConsentListener") return;
      listeners.push(run);
      if (state.decided) tell(run);
    };
    return {
      install() {
        window._hsp ??= [];
        window._hsp.splice(0).forEach(push);
        window._hsp.push = push;
      },
      announce: () => listeners.forEach(tell),
    };
  },

  shopify: ({ window, document, state, emit }) => ({
    install() {
      window.Shopify = {
        loadFeatures([feature], loaded) {
          if (feature.name !== "consent-tracking-api") return;
          window.Shopify.customerPrivacy = {
            marketingAllowed: () => state.marketing,
            analyticsProcessingAllowed: () => state.others,
            preferencesProcessingAllowed: () => state.others,
            // The opt-out of sale is not on the banner.
            saleOfDataAllowed: () => true,
          };
          loaded();
        },
      };
    },
    announce: () =>
      emit(document, "visitorConsentCollected", {
        marketingAllowed: state.marketing,
        analyticsAllowed: state.others,
        preferencesAllowed: state.others,
        saleOfDataAllowed: true,
      }),
  }),
});
