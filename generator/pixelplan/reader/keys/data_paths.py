"""Reads paths into the site's data, such as `ecommerce.value`, and the conditions of `where`."""

import re

from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.event import Condition
from pixelplan.plan.fields import Texts
from pixelplan.reader.keys.containers import converted, list_of, map_of
from pixelplan.reader.keys.shape import MisreadError, Shape
from pixelplan.reader.keys.words import NAME, word
from pixelplan.reader.nodes import Entries, Node
from pixelplan.reader.report import Report
from pixelplan.reader.variables import fix_for_variable_name, path_for

_STEP = r"(?:\*|[\w$@:-]+(?: [\w$@:-]+)*)"
_IN_BRACKETS = re.compile(r"""\[(?:(\d+|\*?)|["']([^"'\]]+)["'])\]""")
_ROOTS = re.compile(r"(?:window\.)?dataLayer\.|(?:e|event)\.(?:detail|data)\.")
_LONGEST_PATH = 200
_JOIN_NAMES = "Join the names with dots, as in `ecommerce.value` or `ecommerce.items.0.item_id`."
_OPERATOR = re.compile(
    r"\$?(?:not|ne|is|in|eq|equals?|contains|matches|regex|[gl]te?|exists|(?:starts|ends)_?with)"
)
QUERY_NAME = re.compile(r"[\w.\[\]-]{1,100}")


def _any_path(text: str) -> str:
    """Reads a path, and spells `items[0].id` as `items.0.id` and `items[].id` as `items.*.id`."""
    path = _IN_BRACKETS.sub(lambda found: f".{found[1] or found[2] or '*'}", text)
    path = re.sub(r"^\$?\.", "", path.replace("?.", "."))  # As JSONPath and JavaScript write it.
    if re.fullmatch(r"[0-9]{2,}(?:\.[0-9]+)?", path):
        raise MisreadError(f"{shown(text)} is a number, not a path into the site's data.", _JOIN_NAMES)
    if fix := fix_for_variable_name(path):
        raise MisreadError(f"{shown(text)} is the name of a Tag Manager variable, not a path.", fix)
    if root := _ROOTS.match(path):
        message = f"A path starts inside the push, the detail or the message, not at {shown(root[0][:-1])}."
        raise MisreadError(message, f"Write {shown(path[root.end() :] or 'name')}.")
    if len(path) > _LONGEST_PATH or not re.fullmatch(rf"{_STEP}(?:\.{_STEP})*", path):
        fix = f"Write {shown(meant)}." if (meant := path_for(text)) else _JOIN_NAMES
        raise MisreadError(f"{shown(text)} is not a path into the site's data.", fix)
    return path


def path_to_one_value(text: str) -> str:
    path = _any_path(text)
    if "*" in path:
        message = f"{shown(text)} stands for every item of a list, and one value is needed here."
        raise MisreadError(message, f"For the first item, write {shown(path.replace('*', '0'))}.")
    return path


def parse_query_name(text: str) -> str:
    if not QUERY_NAME.fullmatch(text):
        fix = "Give only the name: for /thanks?order=17, write `order`."
        raise MisreadError(f"{shown(text)} is not the name of a query parameter.", fix)
    return text


ANY_PATH = word(_any_path, {"type": "string"})
DATA_PATH = word(path_to_one_value, {"type": "string"})
FROM_QUERY = word(parse_query_name, {"type": "string"})
_VALUES = list_of(NAME, at_least_one=True)


def _values_at(path: str) -> Shape[Texts]:
    def read(node: Node, report: Report) -> Texts | None:
        if not isinstance(node, Entries) or not node.entries:
            return _VALUES.read(node, report)
        if _OPERATOR.fullmatch((inner := next(iter(node.entries))).lower()):
            fix = 'Give the value, a list of the values that count, or `"*"` for any.'
            raise MisreadError(f"`where` knows no {shown(inner)}. It compares exact text.", fix)
        fix = f"Join the names with dots, as in {shown(f'{path}.{inner}: ...')}."
        raise MisreadError(f"{shown(path)} takes values, not keys.", fix)

    return Shape(read, _VALUES.schema)


def _conditions(values: dict[str, Texts]) -> tuple[Condition, ...]:
    return tuple(Condition(path=path, values=texts) for path, texts in values.items())


def _where(paths: Shape[str], example: str) -> Shape[tuple[Condition, ...]]:
    schema = {"additionalProperties": _VALUES.schema}
    conditions = converted(map_of(paths, _values_at, schema, example, distinct=True), _conditions)

    def read(node: Node, report: Report) -> tuple[Condition, ...] | None:
        if isinstance(node, Entries) and not node.entries:
            fix = f"Give it a condition, as in {example}, or remove it."
            raise MisreadError("`where` is empty, so it would let everything count.", fix)
        return conditions.read(node, report)

    return Shape(read, {**conditions.schema, "minProperties": 1})


WHERE_IN_DATA = _where(ANY_PATH, "{form_id: quote}")
WHERE_IN_QUERY = _where(FROM_QUERY, "{sent: 1}")
