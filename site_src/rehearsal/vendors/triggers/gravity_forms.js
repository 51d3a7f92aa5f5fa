// Imitates Gravity Forms.
window.pixelplanVendors.triggers.gravity_forms = ({ window, document, build, jQuery }) => {
  const filters = [];
  const answer = (changes) => ({ argument, id }) => {
    const data = { is_valid: true, submission_type: "submit", is_spam: false, entry_id: id, ...changes };
    const submission = { form: Object.assign(build("form"), { id: `gform_${argument}` }), submissionResult: { data } };
    if (filters.reduce((value, run) => run(value), submission) !== submission) throw new Error("A filter broke the form");
  };
  return {
    install() {
      jQuery();
      window.gform = { utils: { addAsyncFilter: (name, run) => name === "gform/ajax/post_ajax_submission" && filters.push(run) } };
    },
    succeed: answer({}),
    lookAlikes: {
      "invalid input": answer({ is_valid: false }),
      spam: answer({ is_spam: true }),
      "next page": answer({ submission_type: "next", entry_id: undefined }),
      "saved for later": answer({ submission_type: "save-continue" }),
      "link for later sent": ({ argument }) => {
        const message = build(`#gform_confirmation_wrapper_${argument}.form_saved_message_sent`);
        jQuery()(document).trigger("gform_confirmation_loaded", [Number(argument)]);
        message.remove();
      },
      "page loaded": ({ argument }) => jQuery()(document).trigger("gform_page_loaded", [Number(argument), 2]),
    },
  };
};
