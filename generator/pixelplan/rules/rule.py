"""Defines `@rule`, which makes a rule of a function that looks at one plan."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pixelplan.diagnostics.finding import Severity
from pixelplan.diagnostics.rule import Basis, Rule
from pixelplan.rules.partial_plan import PartialPlan


@dataclass(frozen=True)
class Problem:
    """What a rule found and where in the plan, before it becomes a finding with a file and a line."""

    message: str
    fix: str
    event: str | None = None
    at: tuple[str, ...] = ()
    """Keys that lead to the place, from the action or else from the top of the plan."""
    near: str | None = None
    """Picks one text at that place."""
    other_event: str | None = None
    """The second action at fault. Either may accept the warning."""
    severity: Severity | None = None
    basis: Basis | None = None
    """Replaces the rule's, where Meta has no say."""


Check = Callable[[PartialPlan], Iterable[Problem]]


@dataclass(frozen=True)
class PlanRule(Rule):
    check: Check


def rule(
    name: str, severity: Severity, basis: Basis, title: str, *, reason: str, bad: str, good: str
) -> Callable[[Check], PlanRule]:
    """Makes a rule of a function that yields problems."""
    return lambda check: PlanRule(name, severity, basis, title, reason, bad, good, check)
