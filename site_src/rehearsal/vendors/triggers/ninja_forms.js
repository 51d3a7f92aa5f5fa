// Imitates Ninja Forms.
window.pixelplanVendors.triggers.ninja_forms = ({ window, document, jQuery }) => {
  const listeners = [];
  const answer = (errors, halt) => ({ argument, id }) => {
    const response = { errors, data: { form_id: argument, halt, actions: { save: { sub_id: id } } } };
    listeners.forEach((run) => run(response, "success", {}, argument));
    jQuery()(document).trigger("nfFormSubmitResponse", { response, id: argument });
  };
  return {
    install() {
      jQuery();
      window.nfRadio = { channel: (name) => ({ on: (type, run) => `${name} ${type}` === "forms submit:response" && listeners.push(run) }) };
    },
    succeed: answer([]),
    lookAlikes: {
      "invalid input": answer({ fields: { 3: { message: "Required" } } }),
      "errors as a list": answer(["The form has expired"]),
      "halted for a payment": answer([], true),
    },
  };
};
