"""Describes the trigger for a confirmation by the site's server."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import IN_EVENTS_MANAGER, LATER_STAGES, REQUEST_FAILS
from pixelplan.catalog.wording import N_

_PROCESSED_AGAIN = N_("The same record is processed again")

ENTRY = TriggerKind(
    "server",
    N_("The site's server"),
    "no_browser_code",
    signal=N_("The server confirms the action"),
    not_when=(REQUEST_FAILS, _PROCESSED_AGAIN),
    repeat=_PROCESSED_AGAIN,
    does_not_prove=LATER_STAGES,
    where_to_look=IN_EVENTS_MANAGER,
)
