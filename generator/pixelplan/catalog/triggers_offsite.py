"""Actions that happen away from the visitor's browser, and so get no browser code."""

from pixelplan.catalog.trigger_kind import TriggerKind
from pixelplan.catalog.triggers_site import REQUEST_FAILS
from pixelplan.catalog.wording import N_

_LATER_STAGES = (N_("That any later stage will be reached"),)
_PROCESSED_AGAIN = N_("The same record is processed again")
_REPORTED_AGAIN = N_("The same conversation or record was already counted")

NO_BROWSER_CODE = (
    TriggerKind(
        "instant_form",
        N_("Instant Form"),
        "no_browser_code",
        signal=N_("Meta records an Instant Form inside Facebook or Instagram"),
        source=N_("Meta's record of the Instant Form"),
        not_when=(N_("The form is only opened or started"),),
        does_not_prove=(
            N_("That the prefilled contact details are current, or that the person meant to send them"),
        ),
    ),
    TriggerKind(
        "server",
        N_("The site's server"),
        "no_browser_code",
        signal=N_("The server confirms the action"),
        not_when=(REQUEST_FAILS, _PROCESSED_AGAIN),
        repeat=_PROCESSED_AGAIN,
        does_not_prove=_LATER_STAGES,
    ),
    TriggerKind(
        "crm",
        N_("CRM stage"),
        "no_browser_code",
        argument="stage",
        signal=N_("The record reaches the stage %(argument)s"),
        not_when=(N_("A test record or a duplicate reaches the stage"),),
        does_not_prove=_LATER_STAGES,
    ),
    TriggerKind(
        "sent_by",
        N_("Sent by another tool"),
        "no_browser_code",
        argument="vendor",
        signal=N_("%(argument)s reports it to Meta"),
        source="%(argument)s",
        not_when=(_REPORTED_AGAIN,),
        repeat=_REPORTED_AGAIN,
        does_not_prove=_LATER_STAGES,
    ),
)
