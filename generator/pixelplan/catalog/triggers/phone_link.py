"""Describes the trigger for a tap on a phone link."""

from pixelplan.catalog.triggers.shared import OTHER_LINK, link
from pixelplan.catalog.wording import N_

ENTRY = link(
    "phone_link",
    N_("Phone link"),
    signal=N_("The visitor taps a phone link"),
    does_not_prove=(N_("That the phone rang or anyone answered. A tap is only an attempt"),),
    also_typed="(?:tel|phone|call)(?:link|click|tap)?|clicktocall",
    href=r"(tel|callto)($|:|\\)",
    failures={
        "a page about phones": OTHER_LINK,
        "an email link": OTHER_LINK,
    },
)
