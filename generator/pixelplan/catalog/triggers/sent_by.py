"""Describes the trigger for an action that another tool sends to Meta."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import IN_EVENTS_MANAGER, LATER_STAGES
from pixelplan.catalog.wording import N_

_REPORTED_AGAIN = N_("The same conversation or record was already counted")

ENTRY = TriggerKind(
    "sent_by",
    N_("Sent by another tool"),
    "no_browser_code",
    argument="vendor",
    signal=N_("%(argument)s reports it to Meta"),
    source="%(argument)s",
    not_when=(_REPORTED_AGAIN,),
    repeat=_REPORTED_AGAIN,
    does_not_prove=LATER_STAGES,
    where_to_look=IN_EVENTS_MANAGER,
)
