"""What a rule is, and what it reports."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from pixelplan.diagnostics.finding import Severity
from pixelplan.rules.partial_plan import PartialPlan

Basis = Literal["meta", "advice", "format"]
"""`format` is for errors that are only about how a plan is written. Every warning is `meta` or `advice`."""
BASES: dict[Basis, str] = {"meta": "Meta's requirement", "advice": "Our advice", "format": "The plan format"}
OTHER_CLIENT = "# In another client's plan:\n"
"""Divides an example that needs two files."""


@dataclass(frozen=True)
class Problem:
    message: str
    fix: str
    event: str | None = None
    at: tuple[str, ...] = ()
    """Keys that lead to the place, from the event or else from the top of the plan."""
    near: str | None = None
    """Picks one text at that place."""
    other_event: str | None = None
    """Where two events are at fault, either may accept the warning."""
    severity: Severity | None = None


Check = Callable[[PartialPlan], Iterable[Problem]]


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    basis: Basis
    title: str
    """Client-facing for a warning, since the pages list those that were accepted."""
    reason: str
    bad: str
    good: str
    """Part of a plan, as is `bad`. Both run as tests."""
    check: Check | None = None
    """None where the reader, or the comparison of clients, finds the fault."""


def rule(
    name: str, severity: Severity, basis: Basis, title: str, *, reason: str, bad: str, good: str
) -> Callable[[Check], Rule]:
    return lambda check: Rule(name, severity, basis, title, reason, bad, good, check)


def example(key: str = "inquiry", /, **keys: str) -> str:
    """The `events` of a plan, as YAML, with one event."""
    return "events:\n" + another(key, **keys)


def another(key: str, /, **keys: str) -> str:
    """One more event, to follow `example`."""
    keys = {"send": "Lead", "when": "{wpforms: 31}", "means": "The form was accepted.", **keys}
    return f"  {key}:\n" + "".join(f"    {name}: {value}\n" for name, value in keys.items())


def with_basis(message: str, rule: Rule) -> str:
    """Every message about meaning says whose word it is."""
    return message if rule.basis == "format" else f"{message} ({BASES[rule.basis]}.)"
