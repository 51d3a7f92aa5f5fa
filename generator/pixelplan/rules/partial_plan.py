"""A plan as rules see it: only the parts that could be read."""

from collections.abc import Collection, Set

from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan


class PartialPlan:
    def __init__(self, plan: Plan, unknown: Set[tuple[str | None, str]], hidden: Set[str]) -> None:
        self.plan = plan
        self._hidden = hidden
        self._unknown = unknown
        self._events = list(plan.events.values())
        self._earlier: dict[str, set[str]] = {}

    def knows(self, key: str, event: Event | None = None) -> bool:
        return (event.key if event else None, key) not in self._unknown

    def lacks(self, key: str) -> bool:
        """The plan certainly does not give this key."""
        return self.knows(key) and not getattr(self.plan, key)

    def lacks_event(self, key: str) -> bool:
        return self.knows("events") and key not in self.plan.events and key not in self._hidden

    def events(self, *needed: str) -> Collection[Event]:
        """The events in which these keys could be read in full."""
        if not self._unknown:
            return self._events
        return [event for event in self._events if all(self.knows(key, event) for key in needed)]

    def earlier(self, event: Event) -> set[str]:
        """The keys of all stages that lead to the event."""
        if event.key not in self._earlier:
            found: set[str] = set()
            waiting = set(event.after)
            while waiting:
                found.add(key := waiting.pop())
                if key in self._earlier:
                    found |= self._earlier[key]
                    waiting -= found
                elif key in self.plan.events:
                    waiting |= set(self.plan.events[key].after) - found
            self._earlier[event.key] = found
        return self._earlier[event.key]

    def linked(self, one: Event, other: Event) -> bool:
        """One is a stage on the way to the other, or may be once a slip in `after` is mended."""
        for first, second in ((one, other), (other, one)):
            earlier = self.earlier(second) if second.after else ()
            if first.key in earlier or any(key not in self.plan.events for key in earlier):
                return True
            if self._unknown and any((key, "after") in self._unknown for key in (second.key, *earlier)):
                return True
        return False
