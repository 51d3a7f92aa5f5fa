"""Holds the defaults and the texts that several triggers share."""

from functools import partial

from pixelplan.catalog.evidence import Evidence
from pixelplan.catalog.triggers.kind import NUMBER, IdFormat, TriggerKind
from pixelplan.catalog.wording import N_

# Sources
WEBSITE = N_("The website")
BROWSER = N_("The visitor's browser")

# What must not count
REQUEST_FAILS = N_("The request fails, or the server turns it down")
# A push or a browser event need not come from a form or a request.
UNFINISHED = N_("The action is begun, but fails or is given up")
TOOL_UNFINISHED = N_("The embedded tool is only opened, or shows an error")
TAPPED_AGAIN = N_("The link is tapped again on the same page")
_WRITES_AGAIN = N_("The visitor sends more messages on the same page")

# The limits of a success
ONLY_THE_SITES_WORD = (N_("Anything beyond what the website had checked at that moment"),)
LATER_STAGES = (N_("That any later stage will be reached"),)
NO_MESSAGE = N_("That a message was written or sent. A tap is only an attempt")
WHATEVER_THE_SITE_REPORTS = N_("Whatever the site's own code treats as a success, spam included.")
META_PLUGIN = N_(
    "Meta's own WordPress plugin sends Lead for this form tool. Switch that off, or inquiries count twice."
)
HIGHLEVEL_PIXEL = N_(
    "HighLevel is believed to have a pixel setting in each form and calendar. Leave it empty."
)

# Where a tester looks
IN_EVENTS_MANAGER = N_("Look in Events Manager. The browser's log does not show it.")

# Ids
CODE = r"[\w-]+"
IN_EDIT_ADDRESS = "Use the number in the address of the form's edit page."
AT_END_OF_LINK = "Use the code at the end of the form's link."
NUMBER_IDS = IdFormat(NUMBER, IN_EDIT_ADDRESS)

# Marks
NO_AJAX = "it is not set to submit by AJAX"
QUOTE = r"""\\?["'`]"""
"""A pattern for a quote in code, which is escaped where the code stands in a string."""

# HighLevel, which has two triggers
HIGHLEVEL_NAMES = "(?:go)?highlevel|ghl|leadconnector(?:hq)?|msgsndr"
HIGHLEVEL_ORIGINS = ("https://api.leadconnectorhq.com", "https://link.msgsndr.com")

# What the rehearsal's Fail button played
INVALID_INPUT = N_("A field is missing or invalid.")
TAKEN_FOR_SPAM = N_("The submission is taken for spam.")
SUBMIT_ALONE = N_("The form is submitted, but nothing confirms it.")
SERVER_ERROR = N_("The server answers with an error.")
FORM_ERROR = N_("The form reports an error.")
PAYMENT_DUE = N_("A payment is still due.")
FORM_SHOWN = N_("The form is only shown.")
NEXT_STEP = N_("The visitor moves on to the form's next step.")
SAVED_FOR_LATER = N_("The form is saved for later.")
CALENDAR_OPENED = N_("The calendar is only opened.")
CHAT_OPENED = N_("The chat is only opened.")
BUSINESS_WRITES = N_("Only the business writes.")
OTHER_EVENT = N_("The site reports another event.")
OTHER_PAGE = N_("Another page is opened.")
OTHER_LINK = N_("Another kind of link is tapped.")
SHARE_BUTTON = N_("A share button is tapped.")

link = partial(
    TriggerKind,
    group="intent",
    options=("within",),
    source=BROWSER,
    not_when=(TAPPED_AGAIN,),
    repeat=TAPPED_AGAIN,
    can_include=N_("Accidental taps, and taps on a device that cannot open the link."),
)
form = partial(
    TriggerKind,
    group="form",
    argument="form_id",
    signal=N_("%(label)s accepts a submission (form: %(argument)s)"),
    source="%(label)s",
    not_when=(N_("A required field is missing, or the form shows an error"),),
    does_not_prove=(N_("That the contact details are real, or that anyone has read the submission"),),
    can_include=N_("Spam that the form's own checks let through."),
    evidence=Evidence.VENDOR_DOCUMENTS,
)
booking = partial(
    TriggerKind,
    group="booking",
    options=("within", "origin"),
    signal=N_("%(label)s confirms a booking in its embedded calendar"),
    source="%(label)s",
    not_when=(N_("The calendar is only opened, or a time is picked but not confirmed"),),
    does_not_prove=(N_("That the person attends or pays. A cancellation does not take the event back"),),
    evidence=Evidence.SECOND_HAND,
)
chat = partial(
    TriggerKind,
    group="chat",
    signal=N_("The visitor sends a first message in the %(label)s chat"),
    source="%(label)s",
    not_when=(N_("The chat is only opened, or only the business writes"), _WRITES_AGAIN),
    repeat=_WRITES_AGAIN,
    does_not_prove=(N_("That anyone replied"),),
    can_include=N_("Messages from existing customers, and a conversation that goes on after a page change."),
    evidence=Evidence.VENDOR_DOCUMENTS,
)
