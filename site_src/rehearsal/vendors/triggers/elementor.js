// Imitates Elementor.
window.pixelplanVendors.triggers.elementor = ({ build, jQuery }) => {
  const outcome = (selector, type) => ({ argument }) => {
    const form = build(selector);
    form.innerHTML = '<input type="hidden" name="form_id">';
    form.firstChild.value = argument;
    jQuery()(form).trigger(type, [{ message: "" }]);
  };
  return {
    install: jQuery,
    succeed: outcome("form.elementor-form", "submit_success"),
    lookAlikes: {
      error: outcome("form.elementor-form", "error"),
      "another plugin's success": outcome("form.other-form", "submit_success"),
    },
  };
};
