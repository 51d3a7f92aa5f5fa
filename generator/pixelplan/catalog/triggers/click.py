"""Describes the trigger for a click on an element."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import BROWSER
from pixelplan.catalog.wording import N_

_CLICKED_AGAIN = N_("It is clicked again on the same page")

ENTRY = TriggerKind(
    "click",
    N_("Click"),
    "intent",
    argument="selector",
    options=("within",),
    signal=N_("The visitor clicks %(argument)s"),
    source=BROWSER,
    not_when=(_CLICKED_AGAIN,),
    repeat=_CLICKED_AGAIN,
    does_not_prove=(N_("That anything followed the click"),),
    can_include=N_("Accidental clicks, and clicks after which something fails."),
    failures={
        "another element": N_("Something else is clicked."),
    },
)
