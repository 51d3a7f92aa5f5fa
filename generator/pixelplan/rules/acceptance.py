"""`accept`: warnings that a plan takes on with a reason."""

from collections.abc import Iterator, Mapping

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.finding import Finding
from pixelplan.diagnostics.suggest import closest, shown
from pixelplan.plan.model import Plan
from pixelplan.reader.nodes import Node
from pixelplan.reader.report import finding_at
from pixelplan.rules.rule import Rule, example, with_basis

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
    """Why this name cannot be accepted, if it cannot."""
    if name not in rules:
        meant = closest(name, (rule.name for rule in rules.values() if rule.severity == "warning"))
        message = f"{shown(name)} is not the name of a warning."
        fix = f"Did you mean `{meant}`?" if meant else "Use the name that `check` prints in square brackets."
    elif rules[name].severity == "error" or name == NEEDLESS_ACCEPTANCE.name:
        message, fix = f"`{name}` cannot be accepted.", "Remove this, and mend the cause."
    else:
        return None
    return finding_at(place, BAD_ACCEPTANCE.name, "error", message, fix)


def needless(name: str, place: Node, in_event: bool) -> Finding:
    message = f"`{name}` is accepted, but {'this event' if in_event else 'the plan'} gives no such warning."
    return finding_at(
        place, NEEDLESS_ACCEPTANCE.name, "warning", with_basis(message, NEEDLESS_ACCEPTANCE), "Remove it."
    )


def acceptances(plan: Plan) -> Iterator[tuple[str | None, str]]:
    """Each accepted name, with its event."""
    yield from ((None, name) for name in plan.accept)
    yield from ((event.key, name) for event in plan.events.values() for name in event.accept)
