// Runs inside the sandboxed frame. It gives the generated code a pretend page, and reports what that code does.
(() => {
  let seen = { hits: [] };
  let site, platform, trigger, scene;
  let failures = 0;

  // Stands in for Meta's library, already loaded. Hits are noted and go nowhere.
  function recorder() {
    const fbq = (command, ...rest) => {
      if (!command.startsWith("track")) return;
      const [name, params = {}, options = {}] = command.startsWith("trackSingle") ? rest.slice(1) : rest;
      seen.hits.push({ name, params, id: options.eventID });
    };
    return Object.assign(fbq, { callMethod: fbq, queue: [] });
  }

  function noteReason(line) {
    const [, key, reason] = /^pixelplan: (\S+) (?:withheld|waiting) \((.*)\)/.exec(line) ?? [];
    if (reason && key !== "PageView") seen.reason = reason;
  }

  // Entries are properties, as in the real one.
  class PretendStorage {
    getItem(name) {
      return Object.hasOwn(this, name) ? this[name] : null;
    }
    setItem(name, value) {
      this[name] = String(value);
    }
    removeItem(name) {
      delete this[name];
    }
  }

  // One host and one path, so a name is all that tells two cookies apart.
  function pretendCookies() {
    const jar = new Map();
    return {
      get: () => [...jar].filter(([, { until }]) => until > Date.now()).map(([name, { value }]) => `${name}=${value}`).join("; "),
      set(text) {
        const [, name, value] = /^([^=]*)=([^;]*)/.exec(text);
        const seconds = /max-age=(-?\d+)/i.exec(text)?.[1] ?? Infinity;
        jar.set(name, { value, until: Date.now() + seconds * 1000 });
      },
    };
  }

  // The frame has no address or storage of its own, and the reader's privacy settings are not the visitor's.
  function pretendWindow(address) {
    const location = new URL(address);
    class History {
      state = null;
      replaceState(state, title, next = location.href) {
        this.state = state;
        location.href = new URL(next, location).href;
      }
    }
    const own = {
      location,
      History,
      history: new History(),
      navigation: undefined,
      navigator: {},
      console: { info: noteReason },
      sessionStorage: new PretendStorage(),
      localStorage: new PretendStorage(),
      fbq: recorder(),
    };
    Object.defineProperties(document, { referrer: { value: "" }, cookie: pretendCookies() });
    const page = new Proxy(own, {
      get(target, name) {
        if (name in target) return target[name];
        const real = window[name];
        return typeof real === "function" && !real.prototype ? real.bind(window) : real;
      },
    });
    // A page in a frame would leave the page view to the page around it.
    return Object.assign(page, { self: page, parent: page, top: page });
  }

  const commands = {
    load(given) {
      scene = given.scene;
      site = pretendWindow(given.address);
      platform = window.pixelplanVendors.platform(given.platform, { window: site, category: given.category });
      trigger = window.pixelplanVendors.trigger(scene.trigger, { window: site, key: given.key, ...scene });
      trigger.install();
      new Function("window", given.code)(site);
      platform.install(given.stored);
    },
    accept: () => platform.accept(),
    refuse: () => platform.refuse(),
    withdraw: () => platform.withdraw(),
    succeed: () => trigger.succeed({ data: scene.data }),
    fail() {
      const titles = Object.keys(trigger.lookAlikes);
      seen.played = titles[failures++ % titles.length];
      return trigger.lookAlikes[seen.played]();
    },
  };

  // Some vendors answer through promises or timers. Asking for the status makes the wrapper look again.
  async function settle() {
    for (let round = 0; round < 3; round++) {
      seen.consent = site.pixelplan.status().consent;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }

  addEventListener("message", async ({ source, data, ports }) => {
    if (source !== parent || !data.command) return;
    try {
      await commands[data.command](data);
      await settle();
    } finally {
      ports[0].postMessage(seen);
      seen = { hits: [] };
    }
  });
})();
