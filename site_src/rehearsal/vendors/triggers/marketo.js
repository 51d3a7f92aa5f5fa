// Imitates Marketo.
window.pixelplanVendors.triggers.marketo = ({ window }) => {
  const ready = [];
  const outcome = (hook) => ({ argument }) => {
    const hooks = { onSubmit: [], onValidate: [], onSuccess: [] };
    const form = { getId: () => Number(argument) };
    for (const name in hooks) form[name] = (run) => hooks[name].push(run);
    ready.forEach((run) => run(form));
    if (hooks[hook].some((run) => run({}, "/next") === false)) throw new Error("The redirect was cancelled");
  };
  return {
    install: () => (window.MktoForms2 = { whenReady: (run) => ready.push(run) }),
    succeed: outcome("onSuccess"),
    lookAlikes: { "invalid input": outcome("onValidate"), "submit alone": outcome("onSubmit") },
  };
};
