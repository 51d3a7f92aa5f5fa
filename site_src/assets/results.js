// The Test page: gives each step its result and note, and shows what has lapsed.

/* global ResultsStore, resultsHandover */
addEventListener("DOMContentLoaded", () => {
  const panel = document.querySelector(".results");
  if (!panel) return;
  const find = (selector) => document.querySelector(selector);
  const words = { ...find(".results__words").dataset };
  const fields = { tester: find(".results [name=tester]"), date: find(".results [name=date]") };
  const steps = [...document.querySelectorAll("table.steps")].flatMap(stepsOf);
  const store = new ResultsStore(panel.dataset.key, show);
  let droppedTicks = 0;

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function filled(message, values) {
    return message.replace(/\{(\w+)\}/g, (gap, name) => values[name] ?? gap);
  }

  function today() {
    const now = new Date();
    return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  }

  function stepsOf(table) {
    const section = { title: table.dataset.section, sends: table.dataset.sends };
    table.tHead.rows[0].append(element("th", {}, words.heading));
    return [...table.tBodies[0].rows].map((row) => {
      const { step: id, basis, tick } = row.dataset;
      const action = row.querySelector(".step__action").textContent;
      const step = { id, basis, tick, row, section, action, expected: row.cells[1].textContent };
      return Object.assign(step, { controls: addControls(step) });
    });
  }

  /** The controls are made here, which keeps the page small and readable without scripts. */
  function addControls(step) {
    const choices = element("div", { className: "step__choices" });
    choices.setAttribute("role", "radiogroup");
    choices.setAttribute("aria-label", step.action);
    for (const value of ["passed", "failed", "untried"]) {
      const radio = element("input", { type: "radio", name: `step-${step.id}`, value, autocomplete: "off" });
      choices.append(element("label", {}, radio, words[value]));
    }
    const note = element("textarea", { rows: 1, placeholder: words.note, autocomplete: "off" });
    note.setAttribute("aria-label", `${words.note}: ${step.action}`);
    const remark = element("p", { className: "step__remark" });
    const printedResult = element("b", { className: "printed step__verdict" });
    const printedNote = element("p", { className: "printed step__note" });
    step.row.append(element("td", { className: "step__result" }, choices, note, printedResult, remark, printedNote));

    // A click on the chosen one changes nothing, but confirms a carried tick or dismisses a lapse.
    for (const type of ["change", "click"]) {
      choices.addEventListener(type, ({ target }) => target.checked && enter(step, verdict(step, target.value)));
    }
    note.addEventListener("input", () => enter(step, { note: note.value }));
    return { choices, note, remark, printedResult, printedNote };
  }

  function verdict(step, result) {
    return { result, basis: step.basis, code: panel.dataset.fingerprint, day: today(), carried: undefined };
  }

  function write(record, step, changes) {
    const text = `${step.section.title}: ${step.action}`;
    const old = record.steps[step.id];
    // A date that was typed for results that have lapsed is not the date of their retest.
    if (changes.result && old && old.basis !== step.basis && record.date <= old.day) record.date = "";
    const entry = { ...verdict(step, "untried"), note: "", ...old, ...changes, text };
    if (entry.result === "untried" && !entry.note) delete record.steps[step.id];
    else record.steps[step.id] = entry;
  }

  function enter(step, changes) {
    store.change((record) => write(record, step, changes));
    find(".results__said").textContent = "";
    find(".results__text").hidden = true;
    show();
  }

  function carry(record, ticks) {
    const ticked = steps.filter((step) => ticks.includes(step.tick));
    droppedTicks = ticks.filter((tick) => !ticked.some((step) => step.tick === tick)).length;
    for (const step of ticked) {
      if (!record.steps[step.id]) write(record, step, { result: "passed", code: "", day: "", carried: true });
    }
  }

  function lapseRemark(entry) {
    return entry.result === "untried" ? "" : filled(words.stepLapsed, { result: words[entry.result] });
  }

  /** The step with what counts for it now. */
  function judged(step) {
    const entry = store.record.steps[step.id] ?? { result: "untried", note: "" };
    if (entry.result === "untried") return { ...step, result: "untried", note: entry.note };
    if (entry.basis !== step.basis) {
      return { ...step, result: "untried", note: entry.note, lapsed: true, remark: lapseRemark(entry) };
    }
    const { result, note, code, day, carried } = entry;
    return { ...step, result, note, code, day, carried, remark: carried && words.stepCarried };
  }

  function noticesFor(current, gone) {
    const counts = {
      lapsed: current.filter((step) => step.lapsed).length,
      gone: gone.length,
      carried: current.filter((step) => step.carried).length,
      dropped: droppedTicks,
    };
    const notices = Object.entries(counts).flatMap(([name, count]) => (count ? filled(words[name], { count }) : []));
    const earlier = new Set(current.map((step) => step.code).filter((code) => code && code !== panel.dataset.fingerprint));
    if (earlier.size) notices.push(filled(words.earlierCode, { fingerprints: [...earlier].join(", ") }));
    return notices;
  }

  function outcome() {
    const { record } = store;
    const current = steps.map(judged);
    const gone = Object.entries(record.steps)
      .filter(([id]) => !steps.some((step) => step.id === id))
      .map(([, entry]) => ({ ...entry, remark: lapseRemark(entry) }));
    const counts = { passed: 0, failed: 0, untried: 0 };
    for (const step of current) counts[step.result]++;
    const lastDay = current.map((step) => step.day ?? "").sort().at(-1);
    return {
      tester: record.tester,
      // Unless the tester sets a date, it is that of the latest result.
      date: record.date || lastDay || today(),
      steps: current,
      gone: { title: find(".results__gone b").textContent, steps: gone },
      done: counts.passed + counts.failed,
      totals: filled(words.totals, counts),
      notices: noticesFor(current, gone),
    };
  }

  /** Leaves what is already right alone, or the caret would jump and a screen reader would repeat itself. */
  function put(target, property, value) {
    if (target[property] !== value) target[property] = value;
  }

  function showStep({ row, controls, result, note, remark }) {
    row.dataset.result = result;
    controls.choices.querySelector(`[value=${result}]`).checked = true;
    put(controls.note, "value", note);
    put(controls.note, "rows", note.split("\n").length);
    put(controls.remark, "textContent", remark || "");
    put(controls.printedResult, "textContent", words[result]);
    put(controls.printedNote, "textContent", note.trim() && `${words.note}: ${note.trim()}`);
  }

  function showList(list, tag, texts) {
    if (list.textContent !== texts.join("")) list.replaceChildren(...texts.map((text) => element(tag, {}, text)));
  }

  function show() {
    const now = outcome();
    now.steps.forEach(showStep);
    for (const [name, field] of Object.entries(fields)) {
      // A date that is half typed reads as empty.
      if (field !== fields.date || field !== document.activeElement) put(field, "value", now[name]);
      put(field.nextElementSibling, "textContent", now[name]);
    }
    Object.assign(find(".progress progress"), { max: steps.length, value: now.done });
    put(find(".progress output"), "textContent", now.totals);
    showList(find(".results__notices"), "p", [words[store.problem], ...now.notices].filter(Boolean));
    const gone = now.gone.steps.map(({ text, remark, note }) => [text, remark, note && `${words.note}: ${note}`]);
    showList(find(".results__gone ul"), "li", gone.map((lines) => lines.filter(Boolean).join("\n")));
    find(".results__gone").hidden = !gone.length;
  }

  function asText() {
    const now = outcome();
    const facts = [
      ...[...panel.querySelectorAll("dt")].map((term) => [term.textContent, term.nextElementSibling.textContent]),
      ...Object.entries(fields).map(([name, field]) => [field.labels[0].textContent, now[name]]),
      [words.total, now.totals],
    ];
    return resultsHandover.text({ ...now, facts }, words);
  }

  async function copy() {
    find(".results__said").textContent = "";
    const copied = await resultsHandover.copy(asText(), find(".results__text"));
    find(".results__said").textContent = copied ? words.copied : words.copyByHand;
  }

  function download() {
    resultsHandover.download(asText(), `test-${panel.dataset.slug}-${outcome().date}.txt`);
  }

  function clear() {
    if (!confirm(words.confirm)) return;
    store.clear();
    droppedTicks = 0;
    find(".results__text").hidden = true;
    find(".results__said").textContent = words.cleared;
    show();
  }

  for (const [name, field] of Object.entries(fields)) {
    field.addEventListener("input", () => {
      const { value } = field;
      store.change((record) => (record[name] = value));
      show();
    });
  }
  fields.date.addEventListener("blur", show);
  find("[data-action=copy-result]").addEventListener("click", copy);
  find("[data-action=download-result]").addEventListener("click", download);
  find("[data-action=clear-results]").addEventListener("click", clear);

  store.carryTicks(carry);
  show();
  find(".results__form").hidden = find(".results__back").hidden = false;
});
