// The "Try it" panel. The generated code runs only in a frame that has no origin and may load nothing.
(() => {
  const panel = document.querySelector(".rehearsal");
  if (!panel) return;
  const log = panel.querySelector("ol");
  const choice = panel.querySelector("select");
  const BLANK = `<meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; form-action 'none'">
    <body><script>addEventListener("message", (event) => (0, eval)(event.data), { once: true })</script>`;
  let frame, stored;
  let turn = Promise.resolve();

  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const added = (node) =>
    new Promise((onload, onerror) => panel.append(Object.assign(node, { onload, onerror })));
  const scene = () => window.pixelplanRehearsal.scenes[panel.dataset.key][choice?.selectedIndex ?? 0];

  function ask(message) {
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow.postMessage(message, "*", [port2]);
    return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
  }

  async function load(address) {
    const { stage, wrapper, platform, category } = window.pixelplanRehearsal;
    const snippet = document.querySelector("#code-wired code").textContent.trim().replace(/^<script[^>]*>|<\/script>$/g, "");
    frame?.remove();
    frame = element("iframe", { sandbox: "allow-scripts", srcdoc: BLANK, tabIndex: -1, ariaHidden: "true" });
    await added(frame);
    frame.contentWindow.postMessage(stage, "*");
    const code = `${wrapper}\n${snippet}`;
    return ask({ command: "load", code, address, platform, category, stored, scene: scene(), key: panel.dataset.key });
  }

  async function perform(command) {
    if (!window.pixelplanRehearsal) await added(element("script", { src: panel.dataset.source }));
    const { start, arrival } = scene();
    if (arrival && command === "succeed") return load(arrival);
    if (arrival && command === "fail") return { ...(await load(start)), played: "another page" };
    if (!frame) await load(start);
    if (command !== "succeed" && command !== "fail") stored = command === "accept";
    return ask({ command });
  }

  function describeHit({ name, params, id }) {
    const details = Object.entries({ ...params, ...(id && { eventID: id }) }).map((pair) => pair.join(": "));
    return [element("b", { className: "event-name" }, name), " ", element("span", { className: "quiet" }, details.join(", "))];
  }

  // One press has one outcome. Some tools signal a success twice, so a hit outweighs a reason for its repeat.
  function outcome(command, { hits, reason, consent }) {
    const { texts } = window.pixelplanRehearsal;
    const why = texts[reason] ?? reason;
    const nothing = (text) => [element("span", { className: "tag" }, texts.nothing), " ", text];
    if (command === "accept" && consent !== "granted") return nothing(texts["still-shut"]);
    if (!hits.length) return nothing(why ?? texts[`quiet-${command}`]);
    // The action comes before the PageView that may have gone with it.
    const described = [...hits].reverse().flatMap((hit, index) => [index ? " + " : " ", ...describeHit(hit)]);
    const received = [element("span", { className: "tag tag--ok" }, texts.received), ...described];
    const onlyPageView = hits.every(({ name }) => name === "PageView");
    return why && onlyPageView ? [...received, ` ${texts.withheld} ${why}`] : received;
  }

  async function press(button) {
    const { command } = button.dataset;
    if (command === "reset") return reset();
    const seen = await perform(command);
    const { texts, failures } = window.pixelplanRehearsal;
    const lines = [element("p", {}, ...outcome(command, seen))];
    if (seen.played) lines.unshift(element("p", {}, `${texts.played} ${failures[scene().trigger][seen.played] ?? seen.played}`));
    log.append(element("li", {}, element("b", {}, button.textContent), element("div", {}, ...lines)));
    log.scrollTop = log.scrollHeight;
  }

  function reset() {
    frame?.remove();
    frame = stored = undefined;
    log.replaceChildren();
  }

  const inTurn = (step) => {
    turn = turn.then(step).catch(() => log.append(element("li", {}, panel.dataset.unavailable)));
  };
  for (const button of panel.querySelectorAll("button")) button.addEventListener("click", () => inTurn(() => press(button)));
  choice?.addEventListener("change", () => inTurn(reset));
})();
