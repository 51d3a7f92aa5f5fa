// Imitates a site that raises a DOM event.
window.pixelplanVendors.triggers.dom_event = ({ document, emit }) => ({
  succeed: ({ argument, id, data }) => emit(document, argument, { event_id: id, ...data }),
  lookAlikes: { "another event": ({ argument }) => emit(document, `${argument}_failed`) },
});
