"""What the Fail button says that it played, by the title of the imitation's look-alike."""

from pixelplan.catalog.wording import N_

_SHARE_BUTTON = N_("A share button is tapped.")
_ERROR = N_("The form reports an error.")
_NEXT_STEP = N_("The visitor moves on to the form's next step.")
_HIDDEN = N_("The confirmation is on the page, but hidden.")
_OTHER_LINK = N_("Another kind of link is tapped.")
_OTHER_EVENT = N_("The site reports another event.")
_PAYMENT_DUE = N_("A payment is still due.")

FAILURES = {
    # Forms
    "invalid input": N_("A field is missing or invalid."),
    "spam": N_("The submission is taken for spam."),
    "mail failed": N_("The form's mail cannot be sent."),
    "terms not accepted": N_("The terms are not accepted."),
    "aborted": N_("The site aborts the submission."),
    "submit alone": N_("The form is submitted, but nothing confirms it."),
    "server error": N_("The server answers with an error."),
    "error": _ERROR,
    "errors as a list": _ERROR,
    "an error message": _ERROR,
    "action required": N_("The form needs one more step, such as confirming a payment."),
    "halted for a payment": _PAYMENT_DUE,
    "form shown": N_("The form is only shown."),
    "form started": N_("The form is only started."),
    "next page": _NEXT_STEP,
    "next question": _NEXT_STEP,
    "page loaded": _NEXT_STEP,
    "saved for later": N_("The form is saved for later."),
    "link for later sent": N_("A link to the saved form is mailed."),
    "already answered": N_("The visitor has answered this form before."),
    "another plugin's success": N_("Another tool's form succeeds."),
    "another request": N_("A request that is not the form's succeeds."),
    "broken message": N_("The form sends a message that cannot be read."),
    # Bookings
    "profile opened": N_("The host's profile is only opened."),
    "calendar opened": N_("The calendar is only opened."),
    "time picked": N_("A time is picked, but not confirmed."),
    "booking failed": N_("The booking fails."),
    "payment still due": _PAYMENT_DUE,
    "rescheduled": N_("An appointment is moved."),
    "cancelled": N_("An appointment is cancelled."),
    "the deprecated event": N_("Only the tool's outdated signal arrives."),
    # Chats
    "chat opened": N_("The chat is only opened."),
    "chat started": N_("The chat starts without a message from the visitor."),
    "pre-chat form": N_("Only the form before the chat is filled in."),
    "typing": N_("The visitor types, but sends nothing."),
    "the business writes": N_("Only the business writes."),
    # The site's own signals
    "another event": _OTHER_EVENT,
    "the name as a value": _OTHER_EVENT,
    "present but not displayed": _HIDDEN,
    "present but invisible": _HIDDEN,
    "present but transparent": _HIDDEN,
    "another page": N_("Another page is opened."),
    "another element": N_("Something else is clicked."),
    # Links
    "a page about phones": _OTHER_LINK,
    "an email link": _OTHER_LINK,
    "a phone link": _OTHER_LINK,
    "a similar host": N_("A link to a similar address is tapped."),
    "a share button": _SHARE_BUTTON,
    "a share button of the API": _SHARE_BUTTON,
    "a share button of the app": _SHARE_BUTTON,
    "a share button with a blank": _SHARE_BUTTON,
    "a share button with an encoded blank": _SHARE_BUTTON,
}
