"""Describes the trigger for a push to the data layer."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import (
    ONLY_THE_SITES_WORD,
    OTHER_EVENT,
    UNFINISHED,
    WHATEVER_THE_SITE_REPORTS,
)
from pixelplan.catalog.wording import N_

ENTRY = TriggerKind(
    "datalayer",
    N_("Data layer event"),
    "own_code",
    argument="name",
    options=("where", "gtag"),
    signal=N_("The site reports %(argument)s to its data layer"),
    not_when=(UNFINISHED,),
    does_not_prove=ONLY_THE_SITES_WORD,
    can_include=WHATEVER_THE_SITE_REPORTS,
    carries_data=True,
    failures={
        "another event": OTHER_EVENT,
        "the name as a value": OTHER_EVENT,
    },
)
