"""Lists, maps and records. One bad member never hides the others."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pixelplan.diagnostics.suggest import closest, did_you_mean, shown
from pixelplan.reader.keys.shape import (
    LIST_ITEM,
    MisreadError,
    Schema,
    Shape,
    WrongKindError,
    attempt,
    is_blank,
    lost_to_comment,
)
from pixelplan.reader.nodes import Entries, Items, Node, Scalar
from pixelplan.reader.report import Report

_DASHES = tuple("-–—•")
_DEEPEST_INDENT = 80
_SPELLINGS = {"color": "colour", "honor_gpc": "honour_gpc"}


def list_of(item: Shape, *, at_least_one: bool = False) -> Shape:
    """Wherever a list is expected, one item will do. An item that is given twice is kept once."""

    def read(node: Node, report: Report) -> tuple[Any, ...]:
        for member in node.items if isinstance(node, Items) else (node,):
            _refuse_swallowed_items(member)
        if not isinstance(node, Items):
            value = item.read(node, report)
            return () if value is None else (value,)
        if at_least_one and not node.items:
            raise MisreadError("This list is empty.", "Give at least one item.")
        values = (attempt(item, member, report, LIST_ITEM) for member in node.items)
        return tuple(dict.fromkeys(value for value in values if value is not None))

    many: Schema = {"type": "array", "items": item.schema, **({"minItems": 1} if at_least_one else {})}
    return Shape(read, {"anyOf": [item.schema, many]}, may_be_blank=not at_least_one)


def _refuse_swallowed_items(node: Node) -> None:
    """YAML folds a badly typed item into the text above it."""
    if not isinstance(node, Scalar) or not node.plain:
        return
    if node.end_line > node.line or (node.text[:1] in _DASHES and node.column <= _DEEPEST_INDENT):
        for number in range(node.line, node.end_line + 1):
            line = node.source.line(number)
            column = len(line) - len(line.lstrip()) + 1
            if line.strip() and line[column - 1] in _DASHES and (number > node.line or column == node.column):
                fix = "Start each item with `- `, a plain dash and a space, and line the dashes up."
                place = Node(node.source, number, column)
                raise MisreadError(
                    "This line is read as text, not as a list item.", fix, "yaml-syntax", place
                )


def map_of(names: Shape, shape_for: Callable[[str], Shape], schema: Schema, example: str) -> Shape:
    """Values under names that the plan chooses."""

    def read(node: Node, report: Report) -> dict[str, Any]:
        if not isinstance(node, Entries):
            raise WrongKindError("names with values", f"Write it as {example}.")
        values = {}
        for typed, (key, member) in node.entries.items():
            name = attempt(names, key, report, typed)
            value = attempt(shape_for(typed), member, report, typed)
            if name is not None and value is not None:
                values[name] = value
        return values

    return Shape(read, {"type": "object", **schema}, may_be_blank=True)


@dataclass(frozen=True)
class Key:
    shape: Shape
    description: str
    required: bool = False


@dataclass
class Fields:
    values: dict[str, Any] = field(default_factory=dict)
    unknown: set[str] = field(default_factory=set)
    """Keys that are there, or should be, but could not be read in full."""
    given: set[str] = field(default_factory=set)
    """Includes keys that are set to `null`."""


@dataclass(frozen=True)
class Record:
    """Values under keys that the format fixes."""

    what: str
    keys: dict[str, Key]
    hints: Mapping[str, str] = field(default_factory=dict)
    """What to do about keys that people try here in vain."""

    def read(self, node: Entries, report: Report) -> Fields:
        fields = Fields()
        for typed, (key, member) in node.entries.items():
            name = _SPELLINGS.get(typed, typed)
            if name not in self.keys:
                self._refuse_key(key, member, fields, report)
            elif name in fields.given:
                lines = " and ".join(str(k.line) for t, (k, _) in node.entries.items() if _same(t, name))
                report.error(key, "duplicate-key", f"`{name}` is given twice, on lines {lines}.", "Keep one.")
            else:
                self._read_key(name, member, fields, report)
        return fields

    def _read_key(self, name: str, member: Node, fields: Fields, report: Report) -> None:
        known = self.keys[name]
        unset = not known.required and is_blank(member) and not lost_to_comment(member)
        spelt_null = unset and isinstance(member, Scalar) and bool(member.text)
        if unset and not spelt_null and known.shape.may_be_blank:
            return  # As if the line were not there, so that it cannot cancel a default by accident.
        fields.given.add(name)
        if spelt_null:
            return
        failures = report.failures
        value = attempt(known.shape, member, report, name)
        if value is not None:
            fields.values[name] = value
        if value is None or report.failures > failures:
            fields.unknown.add(name)

    def _refuse_key(self, key: Scalar, member: Node, fields: Fields, report: Report) -> None:
        fix = self.hints.get(key.text.lower())
        if isinstance(member, Entries) and {"send", "means"} <= member.entries.keys():
            fix = "This looks like an event. Line it up with the other events under `events`."
            report.hidden.add(key.text)
        elif fix:
            fields.unknown.update(name for name in self.keys if f"`{name}`" in fix)
        elif meant := closest(key.text, self.keys):
            fields.unknown.add(meant)
        message = f"{shown(key.text)} is not a key of {self.what}."
        report.error(key, "unknown-key", message, fix or did_you_mean(key.text, self.keys))

    def require(self, fields: Fields, place: Node, report: Report) -> None:
        for name, key in self.keys.items():
            if key.required and name not in fields.values and name not in fields.unknown:
                fields.unknown.add(name)
                message = f"`{name}` is missing from {self.what}."
                report.error(place, "missing-key", message, f"Add `{name}`. {key.description}")

    def whole(self, node: Node, report: Report) -> dict[str, Any] | None:
        """The values, if every one of them could be read."""
        if not isinstance(node, Entries):
            raise WrongKindError("keys", f"Write it as {{{', '.join(f'{k}: ...' for k in self.keys)}}}.")
        failures = report.failures
        fields = self.read(node, report)
        self.require(fields, node, report)
        return None if fields.unknown or report.failures > failures else fields.values

    def shape(self, build: Callable[..., Any]) -> Shape:
        def read(node: Node, report: Report) -> Any:
            values = self.whole(node, report)
            return None if values is None else build(**values)

        return Shape(read, self.schema, may_be_blank=not self.schema["required"])

    @property
    def schema(self) -> Schema:
        described = {
            name: {"description": key.description, **key.shape.schema} for name, key in self.keys.items()
        }
        described |= {other: described[name] for other, name in _SPELLINGS.items() if name in described}
        return {
            "type": "object",
            "properties": described,
            "required": [name for name, key in self.keys.items() if key.required],
            "additionalProperties": False,
        }


def _same(typed: str, name: str) -> bool:
    return _SPELLINGS.get(typed, typed) == name


def short_or_long(short: Shape, long: Shape) -> Shape:
    """One value, or the same with keys."""
    return Shape(
        lambda node, report: (long if isinstance(node, Entries) else short).read(node, report),
        {"anyOf": [short.schema, long.schema]},
    )


def converted(shape: Shape, convert: Callable[[Any], Any]) -> Shape:
    def read(node: Node, report: Report) -> Any:
        value = shape.read(node, report)
        return None if value is None else convert(value)

    return Shape(read, shape.schema, shape.may_be_blank)
