"""Describes the trigger for an arrival at a thank-you page."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import OTHER_PAGE, WEBSITE
from pixelplan.catalog.wording import N_

_THANKED_AGAIN = N_("The thank-you page is reloaded, or reached with Back or Forward")

ENTRY = TriggerKind(
    "thank_you_page",
    N_("Thank-you page"),
    "own_code",
    argument="path",
    options=("where", "coming_from"),
    signal=N_("The visitor arrives at the thank-you page %(argument)s"),
    source=WEBSITE,
    not_when=(_THANKED_AGAIN,),
    repeat=_THANKED_AGAIN,
    does_not_prove=(N_("That the form was filled in: anyone who opens the address is counted"),),
    can_include=N_(
        "Visits from a bookmark, a shared link or a search engine. "
        "A visitor who says yes only on the thank-you page is counted then."
    ),
    failures={
        "another page": OTHER_PAGE,
    },
)
