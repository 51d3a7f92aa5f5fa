"""Rules on `accept`, with which a plan takes on a warning and gives its reason."""

from collections.abc import Iterator, Mapping

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.finding import Finding
from pixelplan.diagnostics.rule import Rule, example
from pixelplan.diagnostics.suggest import closest, shown
from pixelplan.plan.model import Plan
from pixelplan.reader.nodes import Node
from pixelplan.reader.report import finding_at

_EARLY = "{early-trigger: The form gives no other signal}"

BAD_ACCEPTANCE = Rule(
    "bad-acceptance",
    "error",
    "format",
    "`accept` names no warning",
    reason="Only a warning can be accepted, by its exact name.",
    bad="accept: {personal-data: The client agreed}\n",
    good=example(when="{click: .send}", accept=_EARLY),
)
NEEDLESS_ACCEPTANCE = Rule(
    "needless-acceptance",
    "warning",
    "advice",
    N_("A warning is accepted that does not arise"),
    reason="The pages would show a reason for nothing, and a later mistake would pass unseen. "
    "An acceptance in the agency's defaults is never needless.",
    bad=example(accept=_EARLY),
    good=example(when="{click: .send}", accept=_EARLY),
)


def refusal(name: str, place: Node, rules: Mapping[str, Rule]) -> Finding | None:
    """Gives the finding that says why a name cannot be accepted, or None if it can."""
    if name not in rules:
        meant = closest(name, (rule.name for rule in rules.values() if rule.severity == "warning"))
        message = f"{shown(name)} is not the name of a warning."
        fix = f"Did you mean `{meant}`?" if meant else "Use the name that `check` prints in square brackets."
    elif rules[name].severity == "error" or name == NEEDLESS_ACCEPTANCE.name:
        message, fix = f"`{name}` cannot be accepted.", "Remove this, and mend the cause."
    else:
        return None
    return finding_at(place, BAD_ACCEPTANCE, message, fix)


def needless(name: str, place: Node, in_event: bool) -> Finding:
    message = f"`{name}` is accepted, but {'this action' if in_event else 'the plan'} gives no such warning."
    return finding_at(place, NEEDLESS_ACCEPTANCE, message, "Remove it.")


def acceptances(plan: Plan) -> Iterator[tuple[str | None, str]]:
    """Lists each accepted name with its action's key, which is None for the plan as a whole."""
    yield from ((None, name) for name in plan.accept)
    yield from ((event.key, name) for event in plan.events.values() for name in event.accept)
