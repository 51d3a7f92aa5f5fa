// Imitates WPForms.
window.pixelplanVendors.triggers.wpforms = ({ build, jQuery }) => {
  const outcome = (...types) => ({ argument }) => {
    const form = build("form.wpforms-form");
    form.dataset.formid = argument;
    for (const type of ["wpformsAjaxBeforeSubmit", ...types, "wpformsAjaxSubmitCompleted"]) jQuery()(form).trigger(type, [{}]);
  };
  return {
    install: jQuery,
    succeed: outcome("wpformsAjaxSubmitSuccess", "wpformsAjaxSubmitSuccessConfirmation"),
    lookAlikes: {
      "invalid input": outcome("wpformsAjaxSubmitFailed"),
      "server error": outcome("wpformsAjaxSubmitError"),
      "action required": outcome("wpformsAjaxSubmitActionRequired"),
    },
  };
};
