// The "Try it" panel. The generated code runs only in a frame that has no origin and may load nothing.
(() => {
  const panel = document.querySelector(".rehearsal");
  if (!panel) return;
  const log = panel.querySelector("ol");
  const choice = panel.querySelector("select");
  const BLANK = `<meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; form-action 'none'">
    <body><script>addEventListener("message", (event) => (0, eval)(event.data), { once: true })</script>`;
  let frame, stored, yesCookie;
  let failuresPlayed = 0;
  let turn = Promise.resolve();

  const element = (name, properties, ...children) => {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  };
  const added = (node) =>
    new Promise((onload, onerror) => panel.append(Object.assign(node, { onload, onerror })));
  const scene = () => window.pixelplanRehearsal.scenes[panel.dataset.key][choice?.selectedIndex ?? 0];

  async function ask(message) {
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow.postMessage(message, "*", [port2]);
    const seen = await new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
    ({ yesCookie } = seen);
    return seen;
  }

  async function load(visit) {
    const { stage, wrapper, platform, category, newId } = window.pixelplanRehearsal;
    const snippet = document.querySelector("#code-wired code").textContent.trim().replace(/^<script[^>]*>|<\/script>$/g, "");
    frame?.remove();
    frame = element("iframe", { sandbox: "allow-scripts", srcdoc: BLANK, tabIndex: -1, ariaHidden: "true" });
    await added(frame);
    frame.contentWindow.postMessage(stage, "*");
    const code = `${wrapper}\n${snippet}`;
    const { key } = panel.dataset;
    return ask({ command: "load", code, visit, platform, category, stored, yesCookie, newId, scene: scene(), key });
  }

  async function arrive(visit) {
    if (!visit.before) return load(visit);
    await load({ address: visit.before });
    return ask({ command: "route", address: visit.address });
  }

  async function fail() {
    const { arrival, misses } = scene();
    const number = failuresPlayed++;
    if (!arrival) return ask({ command: "fail", number });
    if (!misses.length) return { hits: [], announced: [], reason: "no-failure" };
    const { visit, text } = misses[number % misses.length];
    return { ...(await arrive(visit)), played: text };
  }

  async function perform(command) {
    if (!window.pixelplanRehearsal) await added(element("script", { src: panel.dataset.source }));
    const { start, arrival } = scene();
    if (arrival && command === "succeed") return arrive(arrival);
    if (!frame) await load(start);
    if (command === "fail") return fail();
    if (command !== "succeed") stored = command === "accept";
    return ask({ command });
  }

  const tag = (text, className = "") => element("span", { className: `tag ${className}` }, text);
  const quiet = (text) => element("span", { className: "quiet" }, text);

  function pairs(values) {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    return given.map((pair) => pair.join(": ")).join(", ");
  }

  function describe({ name, params, id, user = {} }) {
    const described = [element("b", { className: "event-name" }, name), " ", quiet(pairs({ ...params, eventID: id }))];
    // Only a hash is shortened, so a plain value would show in full.
    const details = Object.entries(user).map(([key, value]) => [`ud[${key}]`, value.replace(/^([\da-f]{8})[\da-f]{56}$/, "$1…")]);
    if (!details.length) return described;
    return [...described, element("br"), `${window.pixelplanRehearsal.texts.hashed} `, quiet(pairs(Object.fromEntries(details)))];
  }

  // One press has one outcome. Some tools signal a success twice, so a hit outweighs a reason for its repeat.
  function outcome(command, { hits, announced, reason, consent }) {
    const { texts } = window.pixelplanRehearsal;
    const why = texts[reason] ?? reason;
    const nothing = (text) => [tag(texts[announced.length ? "nothing-to-meta" : "nothing"]), " ", text];
    if (command === "accept" && consent !== "granted") return nothing(texts["still-shut"]);
    if (!hits.length) return nothing(why ?? texts[`quiet-${command}`]);
    // The action comes before the PageView that may have gone with it.
    const described = [...hits].reverse().flatMap((hit, index) => [index ? " + " : " ", ...describe(hit)]);
    const received = [tag(texts.received, "tag--ok"), ...described];
    const onlyPageView = hits.every(({ name }) => name === "PageView");
    return why && onlyPageView ? [...received, ` ${texts.withheld} ${why}`] : received;
  }

  function remarks(command, { hits, announced, reason, leftOut, missingFields, consent }) {
    const { texts } = window.pixelplanRehearsal;
    const lines = announced.map((call) => [tag(texts[call.gtag ? "gtag" : "pushed"], "tag--advice"), " ", ...describe(call)]);
    if (announced.length && consent !== "granted") lines.push([quiet(texts["googles-consent"])]);
    const sent = hits.some(({ name }) => name !== "PageView");
    const unannounced = command === "succeed" && scene().mirrored && !announced.length;
    if (unannounced && (sent || reason)) lines.push([quiet(texts["not-announced"])]);
    if (!sent && !announced.length) return lines;
    if (leftOut.length) lines.push([quiet(`${texts["left-out"]} ${[...new Set(leftOut)].join(", ")}`)]);
    if (missingFields.length) lines.push([quiet(`${texts["no-field"]} ${missingFields.join(", ")}`)]);
    return lines;
  }

  async function press(button) {
    const { command } = button.dataset;
    if (command === "reset") return reset();
    const seen = await perform(command);
    const { texts, failures } = window.pixelplanRehearsal;
    const lines = [outcome(command, seen), ...remarks(command, seen)];
    if (seen.played) lines.unshift([`${texts.played} ${failures[scene().trigger][seen.played] ?? seen.played}`]);
    const said = element("div", {}, ...lines.map((line) => element("p", {}, ...line)));
    log.append(element("li", {}, element("b", {}, button.textContent), said));
    log.scrollTop = log.scrollHeight;
  }

  function reset() {
    frame?.remove();
    frame = stored = yesCookie = undefined;
    failuresPlayed = 0;
    log.replaceChildren();
  }

  const inTurn = (step) => {
    turn = turn.then(step).catch(() => log.append(element("li", {}, panel.dataset.unavailable)));
  };
  for (const button of panel.querySelectorAll("button")) button.addEventListener("click", () => inTurn(() => press(button)));
  choice?.addEventListener("change", () => inTurn(reset));
})();
