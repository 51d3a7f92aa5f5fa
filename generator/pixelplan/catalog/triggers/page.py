"""Describes the trigger for a visit to a page."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import BROWSER, OTHER_PAGE
from pixelplan.catalog.wording import N_

ENTRY = TriggerKind(
    "page",
    N_("Page visit"),
    "intent",
    argument="path",
    options=("where",),
    signal=N_("The visitor opens the page %(argument)s"),
    source=BROWSER,
    not_when=(N_("Another page is opened"),),
    does_not_prove=(N_("That the visitor read the page or did anything on it"),),
    can_include=N_("Reloads and repeat visits. A visitor who says yes only on that page is counted then."),
    failures={
        "another page": OTHER_PAGE,
    },
)
