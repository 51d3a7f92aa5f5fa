// Makes the elements that a plan's selector names, for the imitations that need them on the page.
{
  // An escape, a text in quotes, an attribute and a function each hide what would otherwise split a selector.
  const ESCAPE = String.raw`\\(?:[\da-f]{1,6} ?|.)`;
  const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
  const ATTRIBUTE = String.raw`\[(?:${QUOTED}|\\.|[^\]"'\\])*\]`;
  const FUNCTION = String.raw`\((?:${QUOTED}|[^)"'])*\)+`;
  const WHOLE = `${ESCAPE}|${ATTRIBUTE}|${FUNCTION}`;
  const NAME = String.raw`(?:${ESCAPE}|[\w-]|[^\0-\x7f])+`;
  const all = (text, pattern) => [...text.matchAll(new RegExp(pattern, "gi"))];

  const unescaped = (text) =>
    text.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi, (whole, hex, plain) => plain ?? String.fromCodePoint(parseInt(hex, 16)));

  function elementFor(document, compound, tag) {
    const element = document.createElement(compound.match(/^[a-z][\w-]*/i)?.[0] ?? tag);
    for (const [, id, className, attribute] of all(compound, `#(${NAME})|\\.(${NAME})|(${ATTRIBUTE})|${FUNCTION}`)) {
      if (id) element.id = unescaped(id);
      if (className) element.classList.add(unescaped(className));
      if (!attribute) continue;
      const [[, name, test, quoted, bare = ""]] = all(attribute, `(${NAME})\\s*(?:([~|^$*]?)=\\s*(?:(${QUOTED})|(${NAME})))?`);
      element.setAttribute(unescaped(name), (test === "$" ? "example" : "") + unescaped(quoted?.slice(1, -1) ?? bare));
    }
    return element;
  }

  // Follows tags, ids, classes, attributes and combinators, and returns the element that the selector ends in.
  window.pixelplanVendors.build = (document, parent, selector, tag = "div") => {
    const [[first]] = all(selector, `(?:${WHOLE}|[^,])+`);
    const compounds = all(first, `([+~]?)\\s*((?:${WHOLE}|[^\\s>+~])+)`);
    return compounds.reduce((previous, [, beside, compound], index) => {
      const element = elementFor(document, compound, index === compounds.length - 1 ? tag : "div");
      return (beside ? previous.parentNode : previous).appendChild(element);
    }, parent);
  };
}
