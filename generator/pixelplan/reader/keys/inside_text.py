"""Finds keys that were indented too far, which YAML reads as part of the value above them."""

import re
from collections.abc import Iterator
from functools import cache

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import Rule
from pixelplan.plan.match import META_KEYS
from pixelplan.reader.keys.agency import AGENCY
from pixelplan.reader.keys.shape import Schema
from pixelplan.reader.nodes import Entries, Items, Node, Scalar
from pixelplan.reader.report import Report

KEY_INSIDE_TEXT = Rule(
    "key-inside-text",
    "warning",
    "advice",
    N_("A line of a text looks like a setting"),
    reason="A key that is indented too far becomes part of the text above it, and has no effect. "
    "It is an error where that would publish something: for `publish: private`, `publish: unlisted` and "
    "`notes`. Those are also found below `params` and `also_called`.",
    bad="notes: |\n  Renewal is due in March.\n  no_pixel_on: /account/*\n",
    good="notes: |\n  Renewal is due in March.\nno_pixel_on: /account/*\n",
)

_MOVE = "Indent it only as far as the other keys."
_FREE_NAMES = ("params", "also_called")
_KEY = re.compile(r"(?P<indent>\s*)(?P<key>\w+) *:")
_EVERYDAY = re.compile(
    rf"\s*(?:(?:{'|'.join(META_KEYS)}|to|from|field) *:(?! *(?:code\s*$|\{{))"
    r"|(?:pages?|steps|refuse|fill|select|check|click|with) *:|audit *:(?! *(?:$|\{))"
    r"|status *:(?!\W*(?:planned|paused|blocked)\W*(?:#|$)))"
)
"""Finds lines of a note, such as `phone: ask for Dana`, that only begin like a key."""
_HIDES_CLIENT = re.compile(r"\s*publish *:\s*[\"']?(private|unlisted)[\"']?\s*(#.*)?", re.IGNORECASE)


def report_keys_in_text(root: Entries, report: Report) -> None:
    for path, node in _values(root, ()):
        in_events = path[path.index("events") + 1 :] if "events" in path[:2] else ()
        report.event = in_events[0] if in_events else None
        if isinstance(node, Scalar):
            _check_text(node, path[-1], report)
        elif len(in_events) == 2 and in_events[1] in _FREE_NAMES:
            _check_names(node, path[-1], report)
    report.event = None


def _check_text(text: Scalar, holder: str, report: Report) -> None:
    for number in range(text.line + 1, text.end_line + 1):
        line = text.source.line(number)
        # A block of text ends at the start of the line after it.
        line = line[: text.end_column - 1] if number == text.end_line else line
        if found := _KEY.match(line):
            _report_line(
                Node(text.source, number, found.end("indent") + 1), line, found["key"], holder, report
            )


def _check_names(names: Entries, holder: str, report: Report) -> None:
    """Reports a key that has slipped in among free names, such as those of `params`.

    Any name is allowed there, so only the two slips that would publish something are found.
    """
    for name, (key, value) in names.entries.items():
        is_note = name == "notes" and isinstance(value, Scalar)
        if not names.inline and (is_note or _HIDES_CLIENT.fullmatch(key.source.line(key.line))):
            message = f"`{name}` is read as one of the names under `{holder}`, and would be published."
            fix = f"{_MOVE} If it is meant as a name, write all of `{holder}` in braces."
            report.error(key, KEY_INSIDE_TEXT, message, fix)


def _report_line(place: Node, line: str, key: str, holder: str, report: Report) -> None:
    message = f"This line is read as part of the text of `{holder}`, not as the key `{key}`."
    if _HIDES_CLIENT.fullmatch(line):
        report.error(place, KEY_INSIDE_TEXT, f"{message} The client would not be hidden.", _MOVE)
    elif key in _known_keys() and not _EVERYDAY.match(line):
        fix = f"{_MOVE} If it is meant as text, start it with a capital letter."
        if key == "notes" and holder != "notes":
            report.error(place, KEY_INSIDE_TEXT, f"{message} The note would be published.", fix)
        else:
            report.warning(place, KEY_INSIDE_TEXT, message, fix)


def _values(node: Node, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Scalar | Entries]]:
    """Yields each mapping and each text of several lines, with the keys that lead to it."""
    if isinstance(node, Entries):
        yield path, node
        for name, (_key, value) in node.entries.items():
            yield from _values(value, (*path, name))
    elif isinstance(node, Items):
        for item in node.items:
            yield from _values(item, path)
    elif isinstance(node, Scalar) and node.end_line > node.line:
        yield path, node


@cache
def _known_keys() -> frozenset[str]:
    """Collects the name of every key of the format. The agency's `defaults` hold every key of a plan."""
    return frozenset(_keys_in(AGENCY.schema))


def _keys_in(schema: Schema) -> Iterator[str]:
    properties = schema.get("properties", {})
    yield from properties
    for inner in (*properties.values(), *schema.get("anyOf", ()), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from _keys_in(inner)
