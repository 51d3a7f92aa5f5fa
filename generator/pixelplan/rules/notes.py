"""Rules on stages, and on what every acceptance note must say."""

from collections.abc import Iterator

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.suggest import did_you_mean, shown
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, another, example, rule

_MOST_GUESSES = 50
"""Each compares a key with every event's."""


def _stage(after: str) -> str:
    keys = {"send": "{custom: JobBooked}", "when": "{crm: Booked}", "means": "A visit is agreed."}
    return another("booked", **keys, source="CRM", after=after)


@rule(
    "note-without-source",
    "error",
    "advice",
    "Nothing says which system confirms the action",
    reason="A form tool or a link implies its system. The site's own code, a server and a CRM do not.",
    bad=example(when="code"),
    good=example(when="code", source="Quote API"),
)
def note_without_source(subject: PartialPlan) -> Iterator[Problem]:
    for event in subject.events("when", "source"):
        if not event.source and not any(trigger.kind.source for trigger in event.when):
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
def note_without_owner(subject: PartialPlan) -> Iterator[Problem]:
    if subject.lacks("owner") and (keys := [e.key for e in subject.events("owner") if not e.owner]):
        others = f" and {len(keys) - 1} more" if keys[1:] else ""
        fix = "Add `owner` at the top of the plan, or to each event."
        yield Problem(f"No one is named as the owner of {shown(keys[0])}{others}.", fix, keys[0])


@rule(
    "unknown-stage",
    "error",
    "advice",
    "`after` or `goal` names no event",
    reason="Both take the key of an event in the same plan.",
    bad=example() + _stage("enquiry"),
    good=example() + _stage("inquiry"),
)
def unknown_stage(subject: PartialPlan) -> Iterator[Problem]:
    plan = subject.plan
    if plan.goal and subject.lacks_event(plan.goal):
        message = f"The goal {shown(plan.goal)} is not the key of an event."
        yield Problem(message, did_you_mean(plan.goal, plan.events), at=("goal",))
    unknown = ((event, key) for event in subject.events() for key in event.after if subject.lacks_event(key))
    for number, (event, key) in enumerate(unknown):
        others = [other for other in plan.events if other != event.key] if number < _MOST_GUESSES else ()
        fix = did_you_mean(key, others) if others else "Add that stage, or remove it from `after`."
        yield Problem(f"{shown(key)} is not the key of an event.", fix, event.key, ("after",), key)


@rule(
    "stage-cycle",
    "error",
    "advice",
    "Stages follow each other in a circle",
    reason="`after` orders the stages, and a circle has no first one.",
    bad=example(after="booked") + _stage("inquiry"),
    good=example() + _stage("inquiry"),
)
def stage_cycle(subject: PartialPlan) -> Iterator[Problem]:
    reported: set[str] = set()
    for event in subject.events():
        if event.after and event.key not in reported and event.key in (earlier := subject.earlier(event)):
            circle = [e.key for e in subject.events() if e.key in earlier and event.key in subject.earlier(e)]
            reported.update(circle)
            through = (
                f", in a cycle of {', '.join(map(shown, circle[:10]))}" if circle[1:] else ", in a cycle"
            )
            fix = "`after` lists only earlier stages. Remove the one that points forward."
            yield Problem(f"{shown(event.key)} comes after itself{through}.", fix, event.key, ("after",))


@rule(
    "diagnostic-goal",
    "warning",
    "advice",
    N_("The goal is a diagnostic event"),
    reason="A diagnostic event stays outside the totals, so it cannot be what the client pays to acquire.",
    bad="goal: inquiry\n" + example(diagnostic="true"),
    good="goal: inquiry\n" + example(),
)
def diagnostic_goal(subject: PartialPlan) -> Iterator[Problem]:
    goal = subject.plan.events.get(subject.plan.goal or "")
    if goal and goal.diagnostic:
        message = f"The goal {shown(goal.key)} is a diagnostic event, which stays outside the totals."
        fix = "Name the action that the client pays for."
        yield Problem(message, fix, at=("goal",), other_event=goal.key)
