"""Describes the trigger for a DOM event that the site raises."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import ONLY_THE_SITES_WORD, OTHER_EVENT, UNFINISHED
from pixelplan.catalog.wording import N_

ENTRY = TriggerKind(
    "dom_event",
    N_("Browser event"),
    "own_code",
    argument="name",
    options=("where",),
    signal=N_("The site raises the browser event %(argument)s"),
    not_when=(UNFINISHED,),
    does_not_prove=ONLY_THE_SITES_WORD,
    can_include=N_(
        "Whatever the site's own code treats as a success, spam included. "
        "An event that only jQuery triggers is not seen."
    ),
    carries_data=True,
    failures={
        "another event": OTHER_EVENT,
    },
)
