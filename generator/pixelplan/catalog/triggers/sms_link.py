"""Describes the trigger for a tap on a text message link."""

from pixelplan.catalog.triggers.shared import NO_MESSAGE, OTHER_LINK, SHARE_BUTTON, link
from pixelplan.catalog.wording import N_

ENTRY = link(
    "sms_link",
    N_("Text message link"),
    signal=N_("The visitor taps a text message link"),
    does_not_prove=(NO_MESSAGE,),
    href=r"sms($|:|\\)",
    failures={
        "a share button": SHARE_BUTTON,
        "a share button with an encoded blank": SHARE_BUTTON,
        "a phone link": OTHER_LINK,
    },
)
