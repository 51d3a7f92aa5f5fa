// Hosted consent platforms. `state` is the saved choice; announce() reports a change.
Object.assign(window.pixelplanVendors.platforms, {
  onetrust({ window, category = "C0004", state, emit, accepted }) {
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
  },

  cookiebot({ window, state, emit }) {
    const announce = () => {
      emit(window, "CookiebotOnConsentReady");
      // Statistics alone is an accept too.
      emit(window, state.marketing || state.others ? "CookiebotOnAccept" : "CookiebotOnDecline");
    };
    return {
      install() {
        window.Cookiebot = {
          get consent() {
            return { necessary: true, preferences: state.others, statistics: state.others, marketing: state.marketing };
          },
        };
        if (state.decided) announce();
      },
      announce,
    };
  },

  cookieyes({ window, document, category = "advertisement", state, emit, accepted }) {
    const categories = () => ({
      necessary: true,
      functional: state.others,
      analytics: state.others,
      performance: state.others,
      [category]: state.marketing,
    });
    return {
      // As the WordPress plugin does, it starts without any event.
      install: () => (window.getCkyConsent = () => ({ categories: categories(), isUserActionCompleted: state.decided })),
      announce: () => emit(document, "cookieyes_consent_update", { accepted: accepted(categories()) }),
    };
  },

  usercentrics({ window, category = "ko1w5PpFl", state, emit }) {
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
  },

  usercentrics_v2: ({ window, category = "ko1w5PpFl", state, emit }) => ({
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
  }),

  didomi: ({ window, category, state }) => ({
    install() {
      // A status is undefined before a choice.
      const status = (yes) => ({ enabled: state.decided ? yes : undefined });
      window.Didomi = {
        isConsentRequired: () => true,
        getCurrentUserStatus: () => ({
          vendors: { "c:analytics": status(state.others), [category]: status(state.marketing) },
          purposes: { measure_content_performance: status(state.others) },
        }),
      };
      for (const run of window.didomiOnReady ?? []) run(window.Didomi);
    },
    announce() {
      for (const { event, listener } of window.didomiEventListeners ?? []) if (event === "consent.changed") listener({});
    },
  }),

  osano({ window, state }) {
    const saved = [];
    const word = (yes) => (yes ? "ACCEPT" : "DENY");
    const getConsent = () => ({
      ESSENTIAL: "ACCEPT",
      STORAGE: word(state.others),
      ANALYTICS: word(state.others),
      PERSONALIZATION: word(state.others),
      MARKETING: word(state.marketing),
      OPT_OUT: "DENY",
    });
    const addEventListener = (type, run) => {
      if (type === "osano-cm-consent-saved") saved.push(run);
      if (type === "osano-cm-initialized") run();
    };
    return {
      install: () => (window.Osano = { cm: { getConsent, addEventListener, optOut: false } }),
      announce: () => saved.forEach((run) => run(getConsent())),
    };
  },

  iubenda: ({ window, state }) => ({
    install() {
      // Necessary, functionality, experience, measurement and marketing.
      const purposes = () => ({ 1: true, 2: state.others, 3: state.others, 4: state.others, 5: state.marketing });
      window._iub = { cs: { api: { getPreferences: () => (state.decided ? { purposes: purposes() } : {}) } } };
    },
    announce() {},
  }),

  termly({ window, state, accepted }) {
    const listeners = [];
    const getConsentState = () => ({
      essential: true,
      performance: state.others,
      analytics: state.others,
      social_networking: state.others,
      unclassified: state.others,
      advertising: state.marketing,
    });
    return {
      install: () => (window.Termly = { getConsentState, on: (type, run) => type === "consent" && listeners.push(run) }),
      announce: () => listeners.forEach((run) => run({ consentState: getConsentState(), categories: accepted(getConsentState()) })),
    };
  },
});
