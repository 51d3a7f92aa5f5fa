"""Describes the trigger for a record that reaches a CRM's stage."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import LATER_STAGES
from pixelplan.catalog.wording import N_

ENTRY = TriggerKind(
    "crm",
    N_("CRM stage"),
    "no_browser_code",
    argument="stage",
    signal=N_("The record reaches the stage %(argument)s"),
    not_when=(N_("A test record or a duplicate reaches the stage"),),
    does_not_prove=LATER_STAGES,
    where_to_look=N_("Use a record that is not marked as a test, and look in Events Manager."),
)
