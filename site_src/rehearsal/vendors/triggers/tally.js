// Imitates Tally.
window.pixelplanVendors.triggers.tally = ({ post }) => {
  const home = "https://tally.so";
  const message = (event) => ({ argument, id, origin = home }) =>
    post(origin, JSON.stringify({ event, payload: { id, formId: argument, fields: [{ answer: "ada@b.example" }] } }));
  return {
    origin: home,
    succeed: message("Tally.FormSubmitted"),
    lookAlikes: {
      "next page": message("Tally.FormPageView"),
      "form shown": message("Tally.FormLoaded"),
      "broken message": () => post(home, "{Tally.FormSubmitted"),
    },
  };
};
