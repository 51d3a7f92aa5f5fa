"""Reads lists, maps and values with two forms. One bad member never hides the others."""

from collections.abc import Callable
from typing import TypeVar

from pixelplan.diagnostics.suggest import shown
from pixelplan.reader.format_rules import DUPLICATE_KEY, YAML_SYNTAX
from pixelplan.reader.keys.shape import (
    LIST_ITEM,
    KeysInside,
    MisreadError,
    Schema,
    Shape,
    T,
    WrongKindError,
    attempt,
)
from pixelplan.reader.nodes import Entries, Items, Node, Scalar
from pixelplan.reader.report import Report

_Converted = TypeVar("_Converted")

_DASHES = tuple("-–—•")
_DEEPEST_INDENT = 80


def list_of(
    item: Shape[T], *, at_least_one: bool = False, keep_repeats: bool = False
) -> Shape[tuple[T, ...]]:
    """Makes the shape of a list. One item will do for a list.

    An item that is given twice is kept once, unless `keep_repeats` is set.
    """

    def read(node: Node, report: Report) -> tuple[T, ...]:
        for member in node.items if isinstance(node, Items) else (node,):
            _refuse_swallowed_items(member)
        if not isinstance(node, Items):
            value = item.read(node, report)
            return () if value is None else (value,)
        if at_least_one and not node.items:
            raise MisreadError("This list is empty.", "Give at least one item.")
        values = (attempt(item, member, report, LIST_ITEM) for member in node.items)
        readable = tuple(value for value in values if value is not None)
        return readable if keep_repeats else tuple(dict.fromkeys(readable))

    many: Schema = {"type": "array", "items": item.schema, **({"minItems": 1} if at_least_one else {})}
    return Shape(
        read, {"anyOf": [item.schema, many]}, may_be_blank=not at_least_one, keys_inside=item.keys_inside
    )


def _refuse_swallowed_items(node: Node) -> None:
    """Refuses a badly typed list item, which YAML has folded into the text above it."""
    if not isinstance(node, Scalar) or not node.plain:
        return
    if node.end_line > node.line or (node.text[:1] in _DASHES and node.column <= _DEEPEST_INDENT):
        for number in range(node.line, node.end_line + 1):
            line = node.source.line(number)
            column = len(line) - len(line.lstrip()) + 1
            if line.strip() and line[column - 1] in _DASHES and (number > node.line or column == node.column):
                fix = "Start each item with `- `, a plain dash and a space, and line the dashes up."
                place = Node(node.source, number, column)
                raise MisreadError("This line is read as text, not as a list item.", fix, YAML_SYNTAX, place)


def map_of(
    names: Shape[str],
    shape_for: Callable[[str], Shape[T]],
    schema: Schema,
    example: str,
    *,
    distinct: bool = False,
) -> Shape[dict[str, T]]:
    """Makes the shape of values under names that the plan chooses.

    With `distinct`, two spellings of one name are refused.
    """

    def read(node: Node, report: Report) -> dict[str, T]:
        if not isinstance(node, Entries):
            raise WrongKindError("names with values", f"Write it as {example}.")
        values = {}
        for typed, (key, member) in node.entries.items():
            name = attempt(names, key, report, typed)
            value = attempt(shape_for(typed), member, report, typed)
            if distinct and name and name in values:
                report.error(
                    key, DUPLICATE_KEY, f"{shown(name)} is given twice.", "Keep one, with a list of values."
                )
            elif name is not None and value is not None:
                values[name] = value
        return values

    inside = below("*", shape_for("*").keys_inside)
    return Shape(read, {"type": "object", **schema}, may_be_blank=True, keys_inside=inside)


def below(name: str, keys: KeysInside) -> KeysInside:
    """Puts a name in front of each key's path."""
    return tuple((f"{name}.{path}", key) for path, key in keys)


def short_or_long(short: Shape[T], long: Shape[T]) -> Shape[T]:
    """Makes a shape that takes either one value or keys."""
    return Shape(
        lambda node, report: (long if isinstance(node, Entries) else short).read(node, report),
        {"anyOf": [short.schema, long.schema]},
        keys_inside=long.keys_inside,
    )


def converted(shape: Shape[T], convert: Callable[[T], _Converted]) -> Shape[_Converted]:
    """Makes a shape that passes what was read through `convert`, which may raise `MisreadError`."""

    def read(node: Node, report: Report) -> _Converted | None:
        value = shape.read(node, report)
        return None if value is None else convert(value)

    return Shape(read, shape.schema, shape.may_be_blank, shape.keys_inside)
