// Imitates Fluent Forms.
window.pixelplanVendors.triggers.fluent_forms = ({ document, build, emit, jQuery }) => {
  const outcome = (type) => ({ argument, id }) => {
    const form = build("form.frm-fluent-form");
    const detail = { form, config: { id: argument }, response: { data: { insert_id: id } } };
    jQuery()(form).trigger(type, detail);
    jQuery()(document.body).trigger(type, detail);
    emit(document, type, detail);
  };
  return {
    install: jQuery,
    succeed: outcome("fluentform_submission_success"),
    lookAlikes: {
      "invalid input": outcome("fluentform_validation_failed"),
      "server error": outcome("fluentform_submission_failed"),
    },
  };
};
