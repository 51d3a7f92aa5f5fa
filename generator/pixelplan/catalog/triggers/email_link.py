"""Describes the trigger for a tap on an email link."""

from pixelplan.catalog.triggers.shared import NO_MESSAGE, OTHER_LINK, SHARE_BUTTON, link
from pixelplan.catalog.wording import N_

ENTRY = link(
    "email_link",
    N_("Email link"),
    signal=N_("The visitor taps an email link"),
    does_not_prove=(NO_MESSAGE,),
    also_typed="e?mail|mailto(?:link)?",
    href="mailto",
    failures={
        "a share button": SHARE_BUTTON,
        "a share button with a blank": SHARE_BUTTON,
        "a share button with an encoded blank": SHARE_BUTTON,
        "a phone link": OTHER_LINK,
    },
)
