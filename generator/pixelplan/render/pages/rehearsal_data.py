"""Makes up the data that a rehearsed signal carries, and near misses that fail one condition of `where`."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from pixelplan.plan.event import Condition, Event, Param, Trigger
from pixelplan.plan.model import Plan

Data = dict[str, Any]

NEW_ID = "\0"
"""Stands where the frame puts a new event id at each press. No plan can hold this text."""
PERSON = {
    "email": "ada@example.com",
    "phone": "+15555550100",
    "first_name": "Ada",
    "last_name": "Example",
    "zip": "12345",
    "city": "Springfield",
    "state": "IL",
    "country": "US",
    "external_id": "customer-17",
}
_EXAMPLES = {"text": "example", "number": 25, "boolean": True, "list": ["example"]}
_LONGEST_LIST = 100


def takes_any_value(condition: Condition) -> bool:
    return "*" in condition.values


def other_value(condition: Condition) -> str:
    others = (f"other-{number}" if number else "other" for number in count())
    return next(value for value in others if value not in condition.values)


def signal_data(plan: Plan, event: Event, trigger: Trigger, failing: Condition | None = None) -> Data:
    """Builds a push, a detail or a message that meets every condition, or all but `failing`."""
    tree: Data = {}
    wanted = list(_wanted(plan, event))
    if trigger.name == "datalayer":
        tree["event"] = trigger.arguments[0]
    # The first value at a path stays, and a `*` must know every item that an index has made.
    for condition in sorted(trigger.where, key=lambda condition: "*" in condition.path):
        if not takes_any_value(condition):
            params = [p for name, p in plan.parameters(event).items() if (p.path or name) == condition.path]
            _put_in_one_item(tree, condition.path, _agreed_value(condition, params))
    wanted += [(condition.path, "example") for condition in trigger.where]
    for path, value in sorted(wanted, key=lambda pair: "*" in pair[0]):
        _put(tree, path.split("."), value)
    if failing:
        _spoil(tree, failing.path.split("."), None if takes_any_value(failing) else other_value(failing))
    return {name: _with_lists(value) for name, value in tree.items()}


def flat_values(plan: Plan, event: Event) -> Data:
    """Gives the values that the site's own code hands to `track`."""
    return {name: _example(param) for name, param in _from_the_site(plan, event).items()}


def query_values(plan: Plan, event: Event, conditions: Sequence[Condition] = ()) -> dict[str, str]:
    """Gives what the page's address must hold: the action's values, its id, and what `where` asks for."""
    params = plan.run_time_parameters(event).values()
    query = {param.from_query: _in_query(param) for param in params if param.from_query}
    if event.server and event.server.from_query:
        query[event.server.from_query] = "example-1"
    for condition in conditions:
        if takes_any_value(condition):
            query.setdefault(condition.path, "example")
        else:
            readers = [param for param in params if param.from_query == condition.path]
            query[condition.path] = _agreed_value(condition, readers)
    return query


def _from_the_site(plan: Plan, event: Event) -> dict[str, Param]:
    params = plan.run_time_parameters(event)
    return {name: param for name, param in params.items() if not (param.from_query or param.from_page)}


def _wanted(plan: Plan, event: Event) -> Iterator[tuple[str, object]]:
    """Lists each path that the action reads, with an example for it."""
    yield (event.server and event.server.path) or "event_id", NEW_ID
    for name, param in _from_the_site(plan, event).items():
        path = param.path or name
        yield path, _EXAMPLES["text"] if "*" in path else _example(param)
    if event.value and event.value.currency_path:
        yield event.value.currency_path, plan.currency
    for detail, source in event.match.details.items() if event.match else ():
        if source.path:
            yield source.path, PERSON[detail]


def _agreed_value(condition: Condition, readers: Sequence[Param]) -> str:
    """Picks one of the condition's values, if possible one that the parameters read from there accept."""
    accepted = (value for value in condition.values if all(value in (p.one_of or [value]) for p in readers))
    return next(accepted, condition.values[0])


def _example(param: Param) -> object:
    return param.one_of[0] if param.one_of else _EXAMPLES[param.type]


def _in_query(param: Param) -> str:
    return {"boolean": "true", "list": "example"}.get(param.type) or str(_example(param))


def _names(tree: Data, step: str) -> list[str]:
    return [step] if step != "*" else [name for name in tree if name.isdecimal()] or ["0"]


def _put(tree: Data, steps: list[str], value: object) -> bool:
    """Fills the path wherever it is still free, and tells whether it now holds the value anywhere."""
    held = False
    for name in _names(tree, steps[0]):
        there = tree.setdefault(name, {} if steps[1:] else value)
        held |= isinstance(there, dict) and _put(there, steps[1:], value) if steps[1:] else there == value
    return held


def _put_in_one_item(tree: Data, path: str, value: str) -> None:
    """Takes a further item of a list where other conditions have taken the first."""
    for index in range(_LONGEST_LIST):
        if _put(tree, path.replace("*", str(index)).split("."), value):
            return


def _spoil(tree: Data, steps: list[str], value: str | None) -> None:
    """Replaces what the path holds, or with None removes it."""
    for name in _names(tree, steps[0]):
        if steps[1:]:
            if isinstance(tree.get(name), dict):
                _spoil(tree[name], steps[1:], value)
        elif value is None:
            tree.pop(name, None)
        else:
            tree[name] = value


def _with_lists(value: object) -> object:
    """Turns each object whose names are all indexes into a list."""
    if not isinstance(value, dict):
        return value
    items = {name: _with_lists(item) for name, item in value.items()}
    indexes = [str(index) for index in range(_LONGEST_LIST)]
    if not items or not items.keys() <= {*indexes}:
        return items
    return [items.get(index) for index in indexes[: max(map(int, items)) + 1]]
