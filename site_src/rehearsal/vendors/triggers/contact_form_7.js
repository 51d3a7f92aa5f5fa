// Imitates Contact Form 7.
window.pixelplanVendors.triggers.contact_form_7 = ({ build, emit }) => {
  const outcome = (type) => ({ argument }) => {
    const form = build("form.wpcf7-form");
    const detail = { contactFormId: Number(argument), inputs: [{ name: "email", value: "ada@b.example" }] };
    for (const each of ["wpcf7beforesubmit", type, "wpcf7submit"]) emit(form, each, detail, true);
  };
  return {
    succeed: outcome("wpcf7mailsent"),
    lookAlikes: {
      "invalid input": outcome("wpcf7invalid"),
      spam: outcome("wpcf7spam"),
      "mail failed": outcome("wpcf7mailfailed"),
      "terms not accepted": outcome("wpcf7unaccepted"),
      aborted: outcome("wpcf7aborted"),
    },
  };
};
