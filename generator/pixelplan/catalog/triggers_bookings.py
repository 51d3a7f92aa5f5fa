"""Booking and chat tools. None was tried on a live account; `evidence` says what each adapter rests on."""

from functools import partial

from pixelplan.catalog.evidence import Evidence
from pixelplan.catalog.trigger_kind import TriggerKind
from pixelplan.catalog.wording import N_

_WRITES_AGAIN = N_("The visitor sends more messages on the same page")

_booking = partial(
    TriggerKind,
    group="booking",
    options=("within", "origin"),
    signal=N_("%(label)s confirms a booking in its embedded calendar"),
    source="%(label)s",
    not_when=(N_("The calendar is only opened, or a time is picked but not confirmed"),),
    does_not_prove=(N_("That the person attends or pays. A cancellation does not take the event back"),),
    evidence=Evidence.SECOND_HAND,
)
_chat = partial(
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

BOOKINGS_AND_CHAT = (
    _booking(
        "calendly",
        "Calendly",
        can_include=N_(
            "Any event type in the embed, and possibly a moved appointment. "
            "A hand-written iframe needs embed_domain in its address, or it reports nothing."
        ),
        vendor_sends=N_(
            "Given a pixel id, Calendly is reported to send PageView and custom events such as "
            "invitee_meeting_scheduled from its own frame, under its own consent banner."
        ),
        id_recipe="<last part of the invitee's uri>",
        evidence=Evidence.VENDOR_DOCUMENTS,
    ),
    _booking(
        "cal_com",
        "Cal.com",
        argument="booking_type",
        numbered=True,
        can_include=N_(
            "Bookings that still await the host's approval. A booking that needs a payment is not counted, "
            "since the signal may come before it: use a thank-you page for those."
        ),
        vendor_sends=N_(
            "Cal.com's Meta Pixel app sends PageView, CalcomView and, by default, Lead for a booking."
        ),
        id_recipe="<booking uid>",
    ),
    _booking(
        "hubspot_meetings",
        "HubSpot Meetings",
        can_include=N_(
            "A booking in any HubSpot calendar on the page. The signal is not an official interface."
        ),
        vendor_sends=N_("HubSpot's ads tool can load the pixel itself and send PageView."),
    ),
    _chat(
        "crisp",
        "Crisp",
        can_include=N_(
            "Messages from existing customers, and a conversation that goes on after a page change. "
            "Crisp is reported to keep only one message:sent handler. If the site has its own, either "
            "nothing is counted or, where this code loads after Crisp has started, the site's handler "
            "stops running. Such a site needs the code trigger instead, called from its handler."
        ),
    ),
    _chat("tawk", "tawk.to"),
)
