// Imitates Typeform.
window.pixelplanVendors.triggers.typeform = ({ post }) => {
  const home = "https://form.typeform.com";
  const message = (type) => ({ argument, id, origin = home }) =>
    post(origin, { type, formId: argument, responseId: id });
  return {
    origin: home,
    succeed: message("form-submit"),
    lookAlikes: {
      "form started": message("form-started"),
      "form shown": message("form-ready"),
      "next question": message("form-screen-changed"),
      "already answered": message("duplicate-detected"),
    },
  };
};
