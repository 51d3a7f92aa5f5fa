/**
 * A link with neither a number nor a business's short code is a share button.
 * @type {Watcher}
 */
function watchWhatsappLink(page, trigger, report) {
  onLink(
    page,
    trigger,
    report,
    /^(whatsapp:|(https?:)?\/\/((www\.)?wa\.me|(api|web)\.whatsapp\.com)\/)((\+|%2B)?\d|(message|qr)\/\w|.*[?&]phone=[^&]*\d)/i
  );
}
