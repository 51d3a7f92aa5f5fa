"""Describes the trigger for an Instant Form that Meta records."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.wording import N_

ENTRY = TriggerKind(
    "instant_form",
    N_("Instant Form"),
    "no_browser_code",
    signal=N_("Meta records an Instant Form inside Facebook or Instagram"),
    source=N_("Meta's record of the Instant Form"),
    not_when=(N_("The form is only opened or started"),),
    does_not_prove=(
        N_("That the prefilled contact details are current, or that the person meant to send them"),
    ),
    where_to_look=N_("Use Meta's Lead Ads Testing Tool, and look in Leads Center."),
)
