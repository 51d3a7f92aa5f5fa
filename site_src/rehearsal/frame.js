// Runs inside the sandboxed frame. It gives the generated code a pretend page, and reports what that code does.
(() => {
  const nothingSeen = () => ({ hits: [], announced: [], leftOut: [], missingFields: [] });
  let seen = nothingSeen();
  let site, platform, trigger, scene, newId;
  let serial = 100;
  let entriesRead = 0;

  // Stands in for Meta's library, already loaded. Hits are noted and go nowhere.
  // As in the real one, a person's details go with every later hit until their object is emptied.
  function recorder() {
    let user = {};
    const fbq = (command, ...rest) => {
      if (command === "init" && !Object.keys(user).length) user = rest[1] ?? {};
      if (!command.startsWith("track")) return;
      const [name, params = {}, options = {}] = command.startsWith("trackSingle") ? rest.slice(1) : rest;
      seen.hits.push({ name, params, id: options.eventID, user: { ...user } });
    };
    return Object.assign(fbq, { callMethod: fbq, queue: [] });
  }

  function noteLine(line) {
    const [, key, outcome, reason] = /^pixelplan: (\S+) (withheld|waiting|trimmed) \((.*)\)/.exec(line) ?? [];
    if (outcome === "trimmed") seen.leftOut.push(reason);
    else if (reason && key !== "PageView") seen.reason = reason;
  }

  // Reads the data layer as Google's tools would, and notes what the generated code has put there.
  function noteAnnouncements() {
    for (const entry of site.dataLayer?.slice(entriesRead) ?? []) {
      const gtag = entry[0] === "event";
      const { event: name, ...params } = gtag ? { ...entry[2], event: entry[1] } : entry;
      if (params.pixelplan_action) seen.announced.push({ gtag, name, params });
      entriesRead++;
    }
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
  function pretendWindow({ address, referrer = "" }) {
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
      performance: { getEntriesByType: () => [{ name: address, type: "navigate" }] },
      console: { info: noteLine },
      sessionStorage: new PretendStorage(),
      localStorage: new PretendStorage(),
      fbq: recorder(),
    };
    Object.defineProperties(document, { referrer: { value: referrer }, cookie: pretendCookies() });
    document.head.append(Object.assign(document.createElement("base"), { href: address }));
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

  function fillInFields() {
    const missing = scene.fields.filter(({ selector, value }) => !window.pixelplanVendors.type(document, selector, value));
    seen.missingFields = missing.map(({ selector }) => selector);
  }

  // A signal's data holds its own id, wherever the plan reads it.
  function signal(data) {
    const id = String(++serial);
    if (!data) return { id };
    const text = JSON.stringify(data, (name, value) => (value === newId ? id : value));
    return { data: JSON.parse(text), id: scene.trigger === "code" ? id : undefined, gtag: scene.gtag, match: scene.match };
  }

  const commands = {
    load(given) {
      ({ scene, newId } = given);
      site = pretendWindow(given.visit);
      if (given.yesCookie) document.cookie = given.yesCookie;
      platform = window.pixelplanVendors.platform(given.platform, { window: site, category: given.category });
      trigger = window.pixelplanVendors.trigger(scene.trigger, { window: site, key: given.key, ...scene });
      trigger.install();
      new Function("window", given.code)(site);
      platform.install(given.stored);
    },
    route({ address }) {
      fillInFields();
      site.history.replaceState(null, "", address);
    },
    accept: () => platform.accept(),
    refuse: () => platform.refuse(),
    withdraw: () => platform.withdraw(),
    succeed() {
      fillInFields();
      return trigger.succeed(signal(scene.data));
    },
    // The plan's own near misses come first, since they tell the most.
    fail({ number }) {
      const failures = [...scene.misses, ...Object.keys(trigger.lookAlikes)];
      const failure = failures[number % failures.length];
      seen.played = failure.text ?? failure;
      return failure.data ? trigger.succeed(signal(failure.data)) : trigger.lookAlikes[failure](signal(scene.data));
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
      noteAnnouncements();
      // Only the yes outlasts the page, so that each arrival is a new success.
      seen.yesCookie = /pixelplan_\d+=granted/.exec(document.cookie)?.[0];
    } finally {
      ports[0].postMessage(seen);
      seen = nothingSeen();
    }
  });
})();
