// What a visitor does with links and pages, for the imitations that share it.
Object.assign(window.pixelplanVendors, {
  tap(element) {
    // Sites often stop a click from bubbling. It must not leave the page here, either.
    const hold = (event) => {
      event.preventDefault();
      event.stopPropagation();
    };
    element.addEventListener("click", hold);
    element.appendChild(element.ownerDocument.createElement("span")).click();
    element.remove();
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
