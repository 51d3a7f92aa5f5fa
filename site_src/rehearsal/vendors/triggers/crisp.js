// Imitates Crisp.
window.pixelplanVendors.triggers.crisp = ({ window }) => {
  // One handler for each event: the stricter reading of Crisp's interface.
  const handlers = {};
  const push = ([verb, type, run]) => verb === "on" && (handlers[type] = run);
  const signal = (type) => () => handlers[type]?.({});
  return {
    install() {
      (window.$crisp ?? []).forEach(push);
      window.$crisp = { push };
    },
    succeed: signal("message:sent"),
    lookAlikes: {
      "chat opened": signal("chat:opened"),
      "the business writes": signal("message:received"),
      typing: signal("message:compose:sent"),
    },
  };
};
