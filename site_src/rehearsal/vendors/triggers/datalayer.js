// Imitates a site's pushes to the data layer.
window.pixelplanVendors.triggers.datalayer = ({ window }) => {
  const push = (entry) => (window.dataLayer ??= []).push(entry);
  return {
    succeed: ({ argument, id, data }) => push({ ...data, event: argument, event_id: id }),
    lookAlikes: {
      "another event": ({ argument }) => push({ event: `${argument}_failed` }),
      "the name as a value": ({ argument }) => push({ event: "gtm.formSubmit", form: argument }),
    },
  };
};
