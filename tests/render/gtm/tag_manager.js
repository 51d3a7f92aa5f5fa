// Runs an exported container in a page, as far as pixelplan's containers need it.
// Like Tag Manager, it works through earlier pushes when it loads, numbers each push,
// and merges all pushes into one model, so that old values linger in Data Layer Variables.
window.loadContainer = ({ containerVersion: container }) => {
  const ALL_PAGES = "2147479553";
  const model = {};
  const fired = new Set();
  const setting = (entry, key) => entry.parameter.find((parameter) => parameter.key === key).value;
  window.tagManagerValues = [];
  let pushes = 0;

  const withValues = (code) =>
    code.replace(/\{\{(.*?)\}\}/g, (_, name) => `tagManagerValues[${window.tagManagerValues.push(valueOf(name)) - 1}]`);

  function valueOf(name) {
    const variable = container.variable.find((candidate) => candidate.name === name);
    if (variable.type === "v") return model[setting(variable, "name")];
    return window.eval(`(${withValues(setting(variable, "javascript"))})`)();
  }

  function matches(id, name) {
    if (id === ALL_PAGES) return name === "gtm.js";
    const [condition] = container.trigger.find((trigger) => trigger.triggerId === id).customEventFilter;
    const operand = setting(condition, "arg1");
    return condition.type === "EQUALS" ? name === operand : new RegExp(operand).test(name);
  }

  function fire(tag) {
    if (tag.tagFiringOption === "ONCE_PER_LOAD" && fired.has(tag)) return;
    fired.add(tag);
    for (const { tagName } of tag.setupTag || []) fire(container.tag.find((other) => other.name === tagName));
    document.body.append(document.createRange().createContextualFragment(withValues(setting(tag, "html"))));
  }

  function process(push) {
    const name = push[0] === "event" ? push[1] : push.event;
    push["gtm.uniqueEventId"] = ++pushes;
    Object.assign(model, push);
    // Tags of one event have no promised order, so the gate is given no head start.
    for (const tag of [...container.tag].reverse()) {
      if (tag.firingTriggerId.some((id) => matches(id, name))) fire(tag);
    }
  }

  const layer = (window.dataLayer = window.dataLayer || []);
  const earlier = [...layer];
  const push = layer.push;
  layer.push = (...messages) => {
    const length = push.apply(layer, messages);
    messages.forEach(process);
    return length;
  };
  earlier.forEach(process);
  layer.push({ event: "gtm.js" });
};
