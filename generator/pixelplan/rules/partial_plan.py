"""Shows rules the parts of a plan that could be read."""

from collections.abc import Collection, Set

from pixelplan.plan.event import Event, Trigger
from pixelplan.plan.model import Plan
from pixelplan.reader.nodes import Entries, Node, Scalar, locate


class PartialPlan:
    def __init__(
        self, plan: Plan, unknown: Set[tuple[str | None, str]], hidden: Set[str], root: Node
    ) -> None:
        self.plan = plan
        self._root = root
        self._hidden = hidden
        self._unknown = unknown
        self._events = list(plan.events.values())
        self._earlier: dict[str, set[str]] = {}

    def knows(self, key: str, event: Event | None = None) -> bool:
        """Tells whether a key of the plan, or of the action, could be read in full."""
        return (event.key if event else None, key) not in self._unknown

    def lacks(self, key: str) -> bool:
        """Tells whether the plan certainly does not give this key."""
        return self.knows(key) and not getattr(self.plan, key)

    def lacks_event(self, key: str) -> bool:
        return self.knows("events") and key not in self.plan.events and key not in self._hidden

    def events(self, *needed: str) -> Collection[Event]:
        """Lists the actions in which these keys could be read in full."""
        if not self._unknown:
            return self._events
        return [event for event in self._events if all(self.knows(key, event) for key in needed)]

    def live_events(self, *needed: str) -> list[Event]:
        """Lists those of `events` that are certainly live. Only they can count, or fail to."""
        return [event for event in self.events("status", *needed) if event.is_live]

    def wired_triggers(self, event: Event) -> tuple[Trigger, ...]:
        """Lists the triggers that get browser code, whether for Meta or only for `mirror`."""
        return event.watched_triggers if event.send.name or self.plan.mirrors(event) else ()

    def mirrors_once_live(self, event: Event) -> bool:
        return self.plan.mirrors(event.as_live)

    def inherits(self, key: str) -> bool:
        """Tells whether a key of the plan comes from the agency's defaults."""
        return locate(self._root, (key,)).source is not self._root.source

    def gives(self, event: Event, *keys: str) -> bool:
        """Tells whether the file spells out these nested keys, where a short form reads the same."""
        node = self._root
        for key in ("events", event.key, *keys):
            if not isinstance(node, Entries) or key not in node.entries:
                return False
            node = node.entries[key][1]
        return True

    def is_quoted(self, event: Event, key: str, text: str) -> bool:
        """Tells whether the file has quotes round this text, under a key of the action."""
        node = locate(self._root, ("events", event.key, key), text)
        return isinstance(node, Scalar) and not node.plain

    def earlier(self, event: Event) -> set[str]:
        """Gives the keys of all earlier actions that lead to this one."""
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
        """Tells whether one action leads to the other, or may once a slip in `after` is mended."""
        for first, second in ((one, other), (other, one)):
            earlier = self.earlier(second) if second.after else ()
            if first.key in earlier or any(key not in self.plan.events for key in earlier):
                return True
            if self._unknown and any((key, "after") in self._unknown for key in (second.key, *earlier)):
                return True
        return False
