// Open-source banners and open standards. The tests run the real libraries too, where there is one.
Object.assign(window.pixelplanVendors.platforms, {
  klaro({ window, category, state }) {
    const watchers = [];
    const manager = {
      get confirmed() {
        return state.decided;
      },
      // A service that is on by default reads true before any choice.
      get savedConsents() {
        return { analytics: state.others, [category]: state.marketing || !state.decided };
      },
      watch: (watcher) => watchers.push(watcher),
    };
    return {
      install: () => (window.klaro = { getManager: () => manager }),
      announce: () => watchers.forEach((watcher) => watcher.update(manager, "saveConsents", {})),
    };
  },

  cookieconsent: ({ window, document, category = "marketing", state, emit }) => ({
    install() {
      window.CookieConsent = {
        validConsent: () => state.decided,
        acceptedCategory: (asked) => ({ necessary: state.decided, analytics: state.others, [category]: state.marketing })[asked] === true,
      };
      document.documentElement.append(Object.assign(document.createElement("div"), { id: "cc-main" }));
      emit(window, state.decided ? "cc:onConsent" : "cc:onModalShow");
    },
    announce: () => emit(window, "cc:onChange"),
  }),

  tarteaucitron({ window, document, category = "facebookpixel", state, emit }) {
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
  },

  google_consent_mode({ window, state }) {
    function gtag() {
      (window.dataLayer ??= []).push(arguments);
    }
    const word = (yes) => (yes ? "granted" : "denied");
    const types = ({ marketing, others }) => ({
      security_storage: "granted",
      functionality_storage: word(others),
      personalization_storage: word(others),
      analytics_storage: word(others),
      ad_storage: word(marketing),
      ad_user_data: word(marketing),
      ad_personalization: word(marketing),
    });
    const announce = () => gtag("consent", "update", types(state));
    return {
      install() {
        gtag("consent", "default", types({}));
        if (state.decided) announce();
      },
      announce,
    };
  },

  tcf({ window, state }) {
    const listeners = [];
    const tell = (run, eventStatus) => {
      const { marketing, others } = state;
      // 3 and 4 are personalised advertising. It also needs storage (1), and ads shown (2) and measured (7).
      const either = marketing || others;
      const consents = { 1: either, 2: either, 3: marketing, 4: marketing, 5: others, 6: others, 7: either, 8: others, 9: others, 10: others, 11: others };
      run({ gdprApplies: true, eventStatus, purpose: { consents } }, true);
    };
    return {
      install() {
        window.__tcfapi = (command, version, run) => {
          if (command !== "addEventListener") return;
          listeners.push(run);
          tell(run, state.decided ? "tcloaded" : "cmpuishown");
        };
      },
      announce: () => listeners.forEach((run) => tell(run, "useractioncomplete")),
    };
  },

  gpp({ window, state }) {
    const listeners = [];
    const tell = (run) => {
      const open = !state.decided;
      // 1 is "opted out", 2 is "did not".
      const sale = state.marketing || state.others ? 2 : 1;
      const usnat = [{ SaleOptOut: sale, SharingOptOut: sale, TargetedAdvertisingOptOut: state.marketing ? 2 : 1 }, { Gpc: false }];
      const status = { signalStatus: open ? "not ready" : "ready", cmpDisplayStatus: open ? "visible" : "hidden" };
      run({ pingData: { ...status, applicableSections: [7], parsedSections: { usnat } } }, true);
    };
    return {
      install() {
        window.__gpp = (command, run) => {
          if (command !== "addEventListener") return;
          listeners.push(run);
          tell(run);
        };
      },
      announce: () => listeners.forEach(tell),
    };
  },
});
