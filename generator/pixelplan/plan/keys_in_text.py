"""Finds keys that were indented too far, which YAML reads as lines of the text above them."""

import re
from collections.abc import Iterator
from functools import cache

from pixelplan.plan.nodes import Entries, Items, Node, Scalar
from pixelplan.plan.report import Report
from pixelplan.plan.shapes.plans import AGENCY
from pixelplan.plan.shapes.shape import Schema

_RULE = "key-inside-text"
_KEY = re.compile(r"(?P<indent>\s*)(?P<key>\w+) *:")
_HIDES_CLIENT = re.compile(r"\s*publish *:\s*[\"']?(private|unlisted)[\"']?\s*(#.*)?", re.IGNORECASE)


def report_keys_in_text(root: Entries, report: Report) -> None:
    for path, text in _texts(root, ()):
        in_events = path[path.index("events") + 1 :] if "events" in path[:2] else ()
        report.event = in_events[0] if in_events else None
        for number in range(text.line + 1, text.end_line + 1):
            line = text.source.line(number)
            # A block of text ends at the start of the line after it.
            line = line[: text.end_column - 1] if number == text.end_line else line
            if found := _KEY.match(line):
                place = Node(text.source, number, found.end("indent") + 1)
                _report_line(place, line, found["key"], path[-1], report)
    report.event = None


def _report_line(place: Node, line: str, key: str, holder: str, report: Report) -> None:
    message = f"This line is read as part of the text of `{holder}`, not as the key `{key}`."
    move = "Indent it only as far as the other keys."
    if _HIDES_CLIENT.fullmatch(line):
        report.error(place, _RULE, f"{message} The client would not be hidden.", move)
    elif key in _known_keys():
        fix = f"{move} If it is meant as text, start it with a capital letter."
        if key == "notes" and holder != "notes":
            report.error(place, _RULE, f"{message} The note would be published.", fix)
        else:
            report.warning(place, _RULE, message, fix)


def _texts(node: Node, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Scalar]]:
    """Each text of several lines, with the keys that lead to it."""
    if isinstance(node, Entries):
        for name, (_key, value) in node.entries.items():
            yield from _texts(value, (*path, name))
    elif isinstance(node, Items):
        for item in node.items:
            yield from _texts(item, path)
    elif isinstance(node, Scalar) and node.end_line > node.line:
        yield path, node


@cache
def _known_keys() -> frozenset[str]:
    """The agency's `defaults` hold every key of a plan."""
    return frozenset(_keys_in(AGENCY.schema))


def _keys_in(schema: Schema) -> Iterator[str]:
    properties = schema.get("properties", {})
    yield from properties
    for inner in (*properties.values(), *schema.get("anyOf", ()), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from _keys_in(inner)
