// Runs minified browser code with no browser, one call per line of input. It makes no requests.
const readline = require('node:readline');
const vm = require('node:vm');

// Stands for the parts of a page that the core takes hold of as it loads. No case depends on them.
const inert = new Proxy(() => {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => '' : inert),
  apply: () => inert,
});

// Unlike a browser's, Node's class garbles letters beyond ASCII once a percent sign is out of place.
class SearchParams extends URLSearchParams {
  constructor(text) {
    super(text.replace(/[^\0-~]+/g, encodeURIComponent));
  }
}

function run(code) {
  const page = { document: inert, location: inert, performance: inert };
  const window = { URLSearchParams: SearchParams, EventTarget, TextEncoder, ...page };
  window.window = window;
  return { result: vm.runInNewContext(code, window), window };
}

const loaded = {};
const calls = {
  loadRuntime(code) {
    Object.assign(loaded, run(`(${code})`).result);
  },
  loadSnippet(code) {
    const [event] = run(code).window.pixelplan.q;
    loaded[event.key] = event;
  },
  call: (name, ...given) => loaded[name](...given),
  readRoute(address) {
    const link = new URL(address);
    return loaded.routePath(link) + loaded.routeQuery(link);
  },
  // What every released wrapper does with a snippet.
  readValues(key, data, query) {
    const event = loaded[key];
    const params = { ...event.params };
    const trimmed = [];
    const page = { log: (_key, _outcome, name) => trimmed.push(name) };
    if (event.accepts) event.values(page, event, params, data, new SearchParams(query));
    const written = Object.entries(params).map(([name, value]) => [
      name,
      typeof value === 'object' ? JSON.stringify(value) : String(value),
    ]);
    return { params, trimmed, written: Object.fromEntries(written) };
  },
};

readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const [name, ...given] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(calls[name](...given) ?? null)}\n`);
});
