"""Holds the little of a plan that its recorded checks are judged by. A build caches it as JSON."""

from dataclasses import dataclass

from pixelplan.plan.model import Plan


@dataclass(frozen=True)
class Planned:
    slug: str
    pixel: str
    has_staging: bool
    actions: tuple[str, ...]
    """The keys of the actions that a browser sends."""
    goal: str | None
    """None too if no browser sends it, since no check could then see it."""
    fingerprint: str

    @classmethod
    def of(cls, plan: Plan, fingerprint: str) -> "Planned":
        actions = tuple(event.key for event in plan.browser_events)
        goal = plan.goal if plan.goal in actions else None
        return cls(plan.slug, plan.pixel, plan.staging is not None, actions, goal, fingerprint)
