// Imitates a site's pushes to the data layer, and with `gtag` its calls of Google's tag.
window.pixelplanVendors.triggers.datalayer = ({ window }) => {
  const push = (entry) => (window.dataLayer ??= []).push(entry);
  function callTag() {
    push(arguments);
  }
  const report = (gtag, { event, ...data }) => (gtag ? callTag("event", event, data) : push({ event, ...data }));
  return {
    succeed: ({ argument, id, data, gtag }) => report(gtag, { event: argument, event_id: id, ...data }),
    lookAlikes: {
      "another event": ({ argument, data, gtag }) => report(gtag, { ...data, event: `${argument}_failed` }),
      "the name as a value": ({ argument, gtag }) => report(gtag, { event: "gtm.formSubmit", form: argument }),
    },
  };
};
