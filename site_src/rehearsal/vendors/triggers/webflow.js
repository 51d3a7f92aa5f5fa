// Imitates Webflow.
window.pixelplanVendors.triggers.webflow = ({ document, html, emit, jQuery }) => {
  const outcome = (code, shown, url = "https://webflow.com/api/v1/form/abc") => async ({ argument }) => {
    const message = (name) => `<div class="${name}" style="display: none">Message</div>`;
    const block = html(`<div class="w-form"><form data-name="Email Form"></form>${message("w-form-done")}${message("w-form-fail")}</div>`);
    block.firstChild.id = argument;
    emit(block.firstChild, "submit", null, true);
    jQuery()(document).trigger("ajaxComplete", [{ responseJSON: { code } }, { url }]);
    if (shown) block.querySelector(shown).style.display = "block";
  };
  return {
    install: jQuery,
    succeed: outcome(200, ".w-form-done"),
    lookAlikes: {
      "server error": outcome(400, ".w-form-fail"),
      "another request": outcome(200, null, "https://other.example/api/v1/form/abc"),
    },
  };
};
