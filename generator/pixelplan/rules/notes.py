"""Finds acceptance notes that lack a source or an owner."""

from collections.abc import Iterator

from pixelplan.catalog.events import LEAD_EVENTS
from pixelplan.diagnostics.rule import example
from pixelplan.diagnostics.suggest import shown
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule


@rule(
    "note-without-source",
    "error",
    "advice",
    "Nothing says which system confirms the action",
    reason="A form tool or a link implies its system. The site's own code, a server and a CRM do not. "
    "It is asked of the actions that results are judged by: the five lead events, Purchase and the goal.",
    bad=example(when="code"),
    good=example(when="code", source="Quote API"),
)
def note_without_source(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.live_events("when", "source"):
        is_result = event.send.name in (*LEAD_EVENTS, "Purchase") or event.key == partial.plan.goal
        if (
            event.is_sent
            and is_result
            and not event.source
            and not any(trigger.kind.source for trigger in event.when)
        ):
            message = f"Nothing says which system confirms {shown(event.key)}."
            yield Problem(message, "Add `source` with that system's name.", event.key)


@rule(
    "note-without-owner",
    "error",
    "advice",
    "No one answers for the action",
    reason="When the count and the business's own records differ, someone has to find out why.",
    bad="owner: null\n" + example(),
    good="owner: Office manager\n" + example(),
)
def note_without_owner(partial: PartialPlan) -> Iterator[Problem]:
    if partial.lacks("owner") and (keys := [e.key for e in partial.events("owner") if not e.owner]):
        others = f" and {len(keys) - 1} more" if keys[1:] else ""
        fix = "Add `owner` at the top of the plan, or to each action."
        yield Problem(f"No one is named as the owner of {shown(keys[0])}{others}.", fix, keys[0])
