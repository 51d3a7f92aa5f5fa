"""Describes the trigger for a confirmation that becomes visible."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import FORM_ERROR, WEBSITE
from pixelplan.catalog.wording import N_

_SHOWN_AGAIN = N_("A page that shows it is reloaded, or reached with Back or Forward")
_HIDDEN = N_("The confirmation is on the page, but hidden.")

ENTRY = TriggerKind(
    "element_shown",
    N_("Confirmation message"),
    "own_code",
    argument="selector",
    signal=N_("The confirmation %(argument)s becomes visible"),
    source=WEBSITE,
    not_when=(N_("The confirmation is on the page but hidden"), _SHOWN_AGAIN),
    repeat=_SHOWN_AGAIN,
    does_not_prove=(N_("That a record was stored: only that the site showed its confirmation"),),
    can_include=N_("Any case in which the site shows this element, spam included."),
    failures={
        "present but not displayed": _HIDDEN,
        "present but invisible": _HIDDEN,
        "present but transparent": _HIDDEN,
        "an error message": FORM_ERROR,
    },
)
