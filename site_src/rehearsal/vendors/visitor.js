// What a visitor does with links and pages, for the imitations that share it.
Object.assign(window.pixelplanVendors, {
  tap(element) {
    // Sites often stop a click from bubbling. It must not leave the page here, either.
    const hold = (event) => {
      event.preventDefault();
      event.stopPropagation();
    };
    element.addEventListener("click", hold);
    const label = Object.assign(element.ownerDocument.createElement("span"), { textContent: "Example link" });
    element.appendChild(label).click();
    element.remove();
  },

  // Returns whether the selector finds the field, and the field took the value.
  type(document, selector, value) {
    const field = document.querySelector(selector) ?? this.build(document, document.body, selector, "input");
    if (field.options) field.add(new Option(value));
    Object.assign(field, { value, checked: true });
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    return field.matches(selector) && field.matches("input, select, textarea") && field.value === value;
  },

  // `real` is the address that counts, and `others` has the look-alikes' addresses by title.
  links({ build }, real, others) {
    const follow = (href) => () => this.tap(Object.assign(build("a"), { href }));
    const lookAlikes = Object.entries(others).map(([title, href]) => [title, follow(href)]);
    return { succeed: follow(real), lookAlikes: Object.fromEntries(lookAlikes) };
  },

  pages: ({ go }) => ({
    succeed({ argument }) {
      go("/somewhere-else");
      go(argument.replaceAll("*", "x"));
    },
    lookAlikes: { "another page": () => go("/somewhere-else") },
  }),
});
