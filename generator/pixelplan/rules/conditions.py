"""Lists and compares the conditions that narrow a trigger: `where` and `coming_from`."""

from collections.abc import Iterator

from pixelplan.plan.addresses import globs_overlap, host_matches
from pixelplan.plan.event import Condition, Event, Param, Referrer, Trigger

ANY_VALUE = "*"


def conditions_of(event: Event) -> Iterator[tuple[Trigger, Condition]]:
    return ((trigger, condition) for trigger in event.when for condition in trigger.where)


def reads_query(trigger: Trigger) -> bool:
    """Tells whether the trigger's `where` reads the page's query, and not a signal's data."""
    return trigger.kind.argument == "path"


def path_to(name: str, param: Param, trigger: Trigger) -> str | None:
    """Gives the path under which the trigger's `where` could test the parameter's value."""
    if "where" not in trigger.kind.options or param.fixed or param.from_page:
        return None
    if reads_query(trigger):
        return param.from_query
    return param.path or (None if param.from_query else name)


def values_let_through(event: Event, name: str) -> tuple[str, ...]:
    """Lists the only values that `where` leaves for a parameter, or none if it leaves any."""
    values: list[str] = []
    for trigger in event.when:
        path = path_to(name, event.params[name], trigger)
        allowed = next((each.values for each in trigger.where if each.path == path), (ANY_VALUE,))
        if ANY_VALUE in allowed:
            return ()
        values += allowed
    return tuple(values)


def told_apart(one: Trigger, other: Trigger) -> bool:
    """Tells whether the conditions of two triggers keep one signal from counting for both.

    If each asks about a path that the other ignores, as `sent` and `booked`, the plan's author knows best.
    """
    if not (one.where or one.coming_from):
        return False
    mine, theirs = ({each.path: set(each.values) for each in trigger.where} for trigger in (one, other))
    if mine.keys() - theirs.keys() and theirs.keys() - mine.keys():
        return True
    for path in mine.keys() & theirs.keys():
        if ANY_VALUE not in mine[path] | theirs[path] and mine[path].isdisjoint(theirs[path]):
            return True
    pairs = [(first, second) for first in one.coming_from for second in other.coming_from]
    return bool(pairs) and not any(_same_referrer(*pair) for pair in pairs)


def _same_referrer(one: Referrer, other: Referrer) -> bool:
    if one.kind != other.kind:
        return False
    if one.kind == "path":
        return globs_overlap(one.pattern, other.pattern)
    return host_matches(one.pattern, [other.pattern]) or host_matches(other.pattern, [one.pattern])
