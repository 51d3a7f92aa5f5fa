"""Compares the paths in a plan with each other."""

from collections.abc import Sequence

from pixelplan.plan.addresses import globs_overlap
from pixelplan.plan.event import Event


def trigger_paths(event: Event) -> list[str]:
    return [path for trigger in event.when if trigger.kind.argument == "path" for path in trigger.arguments]


def overlap(ones: Sequence[str], others: Sequence[str]) -> bool:
    """Tells whether one address can match a glob of each list."""
    return any(globs_overlap(one, other) for one in ones for other in others)
