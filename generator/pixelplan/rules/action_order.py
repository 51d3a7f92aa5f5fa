"""Finds faults in how actions lead to each other, and to the goal."""

from collections.abc import Iterator

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import another, example
from pixelplan.diagnostics.suggest import did_you_mean, shown
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule

_MOST_GUESSES = 50
"""How many unknown keys get a suggestion. Each compares the key with every action's."""


def _later_action(after: str) -> str:
    keys = {"send": "{custom: JobBooked}", "when": "{crm: Booked}", "means": "A visit is agreed."}
    return another("booked", **keys, source="CRM", after=after)


@rule(
    "unknown-stage",
    "error",
    "advice",
    "`after` or `goal` names no action",
    reason="Both take the key of an action in the same plan.",
    bad=example() + _later_action("enquiry"),
    good=example() + _later_action("inquiry"),
)
def unknown_stage(partial: PartialPlan) -> Iterator[Problem]:
    plan = partial.plan
    if plan.goal and partial.lacks_event(plan.goal):
        message = f"The goal {shown(plan.goal)} is not the key of an action."
        yield Problem(message, did_you_mean(plan.goal, plan.events), at=("goal",))
    unknown = ((event, key) for event in partial.events() for key in event.after if partial.lacks_event(key))
    for number, (event, key) in enumerate(unknown):
        others = [other for other in plan.events if other != event.key] if number < _MOST_GUESSES else ()
        fix = did_you_mean(key, others) if others else "Add that action, or remove it from `after`."
        yield Problem(f"{shown(key)} is not the key of an action.", fix, event.key, ("after",), key)


@rule(
    "stage-cycle",
    "error",
    "advice",
    "Actions follow each other in a circle",
    reason="`after` orders the actions, and a circle has no first one.",
    bad=example(after="booked") + _later_action("inquiry"),
    good=example() + _later_action("inquiry"),
)
def stage_cycle(partial: PartialPlan) -> Iterator[Problem]:
    reported: set[str] = set()
    for event in partial.events():
        if event.after and event.key not in reported and event.key in (earlier := partial.earlier(event)):
            circle = [e.key for e in partial.events() if e.key in earlier and event.key in partial.earlier(e)]
            reported.update(circle)
            through = (
                f", in a cycle of {', '.join(map(shown, circle[:10]))}" if circle[1:] else ", in a cycle"
            )
            fix = "`after` lists only earlier actions. Remove the one that points forward."
            yield Problem(f"{shown(event.key)} comes after itself{through}.", fix, event.key, ("after",))


@rule(
    "diagnostic-goal",
    "warning",
    "advice",
    N_("The goal is a diagnostic action"),
    reason="A diagnostic action stays outside the totals, so it cannot be what the client pays to acquire.",
    bad="goal: inquiry\n" + example(diagnostic="true"),
    good="goal: inquiry\n" + example(),
)
def diagnostic_goal(partial: PartialPlan) -> Iterator[Problem]:
    goal = partial.plan.events.get(partial.plan.goal or "")
    if goal and goal.diagnostic:
        message = f"The goal {shown(goal.key)} is a diagnostic action, which stays outside the totals."
        fix = "Name the action that the client pays for."
        yield Problem(message, fix, at=("goal",), other_event=goal.key)


@rule(
    "goal-not-live",
    "warning",
    "advice",
    N_("The goal is not counted at present"),
    reason="An action that is planned, paused or blocked has no code, so no campaign can learn from it.",
    bad="goal: inquiry\n" + example(status="paused"),
    good="goal: inquiry\n" + example(),
)
def goal_not_live(partial: PartialPlan) -> Iterator[Problem]:
    goal = partial.plan.events.get(partial.plan.goal or "")
    if goal and not goal.is_live:
        message = f"The goal {shown(goal.key)} is {goal.status}, so nothing counts towards it."
        fix = "Name a live action as the goal until this one is live."
        yield Problem(message, fix, at=("goal",), other_event=goal.key)
