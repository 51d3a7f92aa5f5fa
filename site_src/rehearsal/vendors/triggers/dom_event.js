// Imitates a site that raises a DOM event.
window.pixelplanVendors.triggers.dom_event = ({ document, emit }) => ({
  succeed: ({ argument, id, data }) => emit(document, argument, { ...data, event_id: id }),
  lookAlikes: { "another event": ({ argument }) => emit(document, `${argument}_failed`) },
});
