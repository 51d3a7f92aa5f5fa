// Turns the Test page's result into plain text, and hands it over by clipboard or as a file.

/* exported resultsHandover */
const resultsHandover = {
  text({ facts, notices, steps, gone }, words) {
    // A note's later lines are indented too, so that none can pass for a step.
    const indented = (text) => `    ${text.replace(/\r\n|[\n\r\u2028\u2029]/g, "\n      ")}`;
    const entry = (heading, details, note) => [
      heading,
      ...[...details, note.trim() && `${words.note}: ${note.trim()}`].filter(Boolean).map(indented),
    ];
    const lines = [words.heading, "", ...facts.map(([name, value]) => `${name}: ${value}`.trim())];
    if (notices.length) lines.push("", ...notices);
    steps.forEach((step, index) => {
      if (step.section !== steps[index - 1]?.section) lines.push("", ...[step.section.title, step.section.sends].filter(Boolean));
      const heading = `${index + 1}. [${words[step.result]}] ${step.action}`;
      lines.push(...entry(heading, [`${words.expect}: ${step.expected}`, step.remark], step.note));
    });
    if (gone.steps.length) lines.push("", gone.title);
    for (const step of gone.steps) lines.push(...entry(`- ${step.text}`, [step.remark], step.note));
    return `${lines.join("\n")}\n`;
  },

  /** Resolves to whether it was copied. If not, `field` is left showing the text, selected. */
  async copy(text, field) {
    field.hidden = true;
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // Plain HTTP has no navigator.clipboard, and a browser may refuse it.
    }
    const focused = document.activeElement;
    Object.assign(field, { hidden: false, value: text });
    field.focus();
    field.select();
    if (!document.execCommand?.("copy")) return false;
    field.hidden = true;
    focused.focus();
    return true;
  },

  download(text, name) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Safari reads the file only after its own question has been answered.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
