"""Describes the trigger for a tap on a WhatsApp link."""

from pixelplan.catalog.triggers.shared import NO_MESSAGE, SHARE_BUTTON, TAPPED_AGAIN, link
from pixelplan.catalog.wording import N_

ENTRY = link(
    "whatsapp_link",
    N_("WhatsApp link"),
    signal=N_("The visitor taps a WhatsApp link"),
    does_not_prove=(NO_MESSAGE,),
    not_when=(TAPPED_AGAIN, N_("A WhatsApp share button is tapped")),
    href=r"(.*[/.])?(wa\\?\.me\b|whatsapp)",
    failures={
        "a share button": SHARE_BUTTON,
        "a share button of the API": SHARE_BUTTON,
        "a share button of the app": SHARE_BUTTON,
        "a share button with an encoded blank": SHARE_BUTTON,
        "a similar host": N_("A link to a similar address is tapped."),
    },
)
