// Keeps the Test page's results in this browser. Later releases must read this form: see tests/render/pages/fixtures.
//
//   {version: 1, tester, date, steps: {<id>: {result, note, basis, text, code, day, carried}}}
//
// A result counts only while its `basis` is the step's. `text` names the step once it has left the page,
// `code` is the fingerprint at the time, and `carried` marks a result that was a tick.

/* exported ResultsStore */
class ResultsStore {
  static VERSION = 1;

  /** Why results are not being saved: "unavailable", "damaged" or "newer". Null while they are. */
  problem = null;
  record = ResultsStore.#empty();
  #key;
  #ticksKey = `pixelplan-ticks:${location.pathname}`;
  /** Edits that storage has not taken. They are laid over whatever another tab saves meanwhile. */
  #unsaved = [];

  constructor(client, onChangeElsewhere) {
    // The folder, since many hosts serve test.html as test too.
    this.#key = `pixelplan-results:${client}:${location.pathname.replace(/[^/]*$/, "")}`;
    const refresh = () => {
      this.#load();
      onChangeElsewhere();
    };
    addEventListener("storage", (event) => [this.#key, null].includes(event.key) && refresh());
    addEventListener("pageshow", (event) => event.persisted && refresh());
    this.#load();
  }

  /** Applies `edit` to the newest record, so that no tab undoes another's work. */
  change(edit) {
    this.#unsaved.push(edit);
    const readable = this.#load();
    if (!readable) return;
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.record));
      this.#unsaved = [];
      this.problem = null;
    } catch {
      this.problem = "unavailable";
    }
  }

  clear() {
    this.#unsaved = [];
    this.#remove(this.#key);
    this.#remove(this.#ticksKey);
    this.#load();
  }

  /** Lets `carry(record, ticks)` take over the IDs that the page with ticks stored, once. */
  carryTicks(carry) {
    const ticks = this.#ticks();
    if (this.problem || !ticks.length) return;
    this.change((record) => carry(record, ticks));
    if (!this.problem) this.#remove(this.#ticksKey);
  }

  #ticks() {
    try {
      const ticks = JSON.parse(localStorage.getItem(this.#ticksKey));
      return Array.isArray(ticks) ? ticks : [];
    } catch {
      return [];
    }
  }

  #remove(key) {
    try {
      localStorage.removeItem(key);
    } catch {
      // Storage is off, which the page already says.
    }
  }

  /** Returns whether what is stored could be read. What could not is never written over. */
  #load() {
    const { record = ResultsStore.#empty(), problem } = this.#read();
    for (const edit of this.#unsaved) edit(record);
    this.record = record;
    this.problem = problem ?? (this.#unsaved.length ? "unavailable" : null);
    return !problem;
  }

  #read() {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null) return {};
      const record = JSON.parse(text);
      if (record?.version > ResultsStore.VERSION) return { problem: "newer" };
      return ResultsStore.#isSound(record) ? { record } : { problem: "damaged" };
    } catch (error) {
      return { problem: error instanceof SyntaxError ? "damaged" : "unavailable" };
    }
  }

  static #empty() {
    return { version: ResultsStore.VERSION, tester: "", date: "", steps: {} };
  }

  static #isSound(record) {
    const isObject = (value) => value?.constructor === Object;
    const hasTexts = (value, ...names) => isObject(value) && names.every((name) => typeof value[name] === "string");
    const isEntry = (entry) =>
      hasTexts(entry, "note", "basis", "text", "code", "day") && ["passed", "failed", "untried"].includes(entry.result);
    return (
      hasTexts(record, "tester", "date") &&
      record.version === ResultsStore.VERSION &&
      isObject(record.steps) &&
      Object.values(record.steps).every(isEntry)
    );
  }
}
