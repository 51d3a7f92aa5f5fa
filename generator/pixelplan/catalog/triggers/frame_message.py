"""Describes the trigger for a message from an embedded tool that has no trigger of its own."""

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.catalog.triggers.shared import TOOL_UNFINISHED
from pixelplan.catalog.wording import N_

ENTRY = TriggerKind(
    "frame_message",
    N_("Message from an embedded tool"),
    "own_code",
    options=("origin", "where", "within"),
    also_typed="(?:post|iframe)?message|iframe",
    signal=N_("The embedded tool reports a success"),
    not_when=(TOOL_UNFINISHED,),
    does_not_prove=(N_("Anything beyond what the embedded tool had checked at that moment"),),
    can_include=N_(
        "Whatever the tool reports with this message. Its maker can change the message without notice."
    ),
    carries_data=True,
    failures={
        "another message": N_("The tool reports something else."),
        "another origin": N_("Another site's frame sends the same message."),
    },
)
