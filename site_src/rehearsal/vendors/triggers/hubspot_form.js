// Imitates HubSpot's forms.
window.pixelplanVendors.triggers.hubspot_form = ({ window, post, emit }) => {
  const home = window.location.origin;
  let conversion;
  const legacy = (eventName) => ({ argument, id, origin = home }) =>
    post(origin, { type: "hsFormCallback", eventName, id: argument, data: { formGuid: argument, conversionId: id } });
  const current = (type) => ({ argument }) => emit(window, `hs-form-event:${type}`, { formId: argument });
  return {
    origin: home,
    install: () => (window.HubSpotFormsV4 = { getFormFromEvent: () => ({ getConversionId: async () => conversion }) }),
    // Both generations signal, unless the message is to come from somewhere else.
    async succeed(given) {
      conversion = given.id;
      if (!given.origin) current("on-submission:success")(given);
      await legacy("onFormSubmitted")(given);
    },
    lookAlikes: {
      "submit alone": legacy("onFormSubmit"),
      "server error": current("on-submission:failed"),
      "form shown": current("on-ready"),
      "next page": current("on-interaction:navigate"),
    },
  };
};
