"""Describes the trigger for the site's own call of `pixelplan.track`."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import (
    ONLY_THE_SITES_WORD,
    REQUEST_FAILS,
    SUBMIT_ALONE,
    WHATEVER_THE_SITE_REPORTS,
)
from pixelplan.catalog.wording import N_

ENTRY = TriggerKind(
    "code",
    N_("The site's own code"),
    "own_code",
    signal=N_("The site's own code reports the success"),
    not_when=(REQUEST_FAILS,),
    does_not_prove=ONLY_THE_SITES_WORD,
    can_include=WHATEVER_THE_SITE_REPORTS,
    carries_data=True,
    needs_adapter=False,
    failures={
        "submit alone": SUBMIT_ALONE,
    },
)
