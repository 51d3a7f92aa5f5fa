"""Reads paths into the site's data, such as `ecommerce.value`, and the conditions of `where`."""

import re

from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.event import Condition
from pixelplan.reader.keys.containers import converted, list_of, map_of
from pixelplan.reader.keys.shape import MisreadError, Shape
from pixelplan.reader.keys.words import NAME, word

_STEP = r"(?:\*|[\w$@:-]+(?: [\w$@:-]+)*)"
_IN_BRACKETS = re.compile(r"""\[(?:(\d+|\*?)|["']([^"'\]]+)["'])\]""")
_ROOTS = re.compile(r"(?:window\.)?dataLayer\.|(?:e|event)\.(?:detail|data)\.")
_LONGEST_PATH = 200


def _any_path(text: str) -> str:
    """Reads a path, and spells `items[0].id` as `items.0.id` and `items[].id` as `items.*.id`."""
    path = _IN_BRACKETS.sub(lambda found: f".{found[1] or found[2] or '*'}", text).removeprefix(".")
    if root := _ROOTS.match(path):
        message = f"A path starts inside the push, the detail or the message, not at {shown(root[0][:-1])}."
        raise MisreadError(message, f"Write {shown(path[root.end() :] or 'name')}.")
    if len(path) > _LONGEST_PATH or not re.fullmatch(rf"{_STEP}(?:\.{_STEP})*", path):
        fix = "Join the names with dots, as in `ecommerce.value` or `ecommerce.items.0.item_id`."
        raise MisreadError(f"{shown(text)} is not a path into the site's data.", fix)
    return path


def path_to_one_value(text: str) -> str:
    path = _any_path(text)
    if "*" in path:
        message = f"{shown(text)} stands for every item of a list, and one value is needed here."
        raise MisreadError(message, f"For the first item, write {shown(path.replace('*', '0'))}.")
    return path


def parse_query_name(text: str) -> str:
    if not re.fullmatch(r"[\w.\[\]-]{1,100}", text):
        fix = "Give only the name: for /thanks?order=17, write `order`."
        raise MisreadError(f"{shown(text)} is not the name of a query parameter.", fix)
    return text


ANY_PATH = word(_any_path, {"type": "string"})
DATA_PATH = word(path_to_one_value, {"type": "string"})
FROM_QUERY = word(parse_query_name, {"type": "string"})
_VALUES = list_of(NAME, at_least_one=True)


def _conditions(values: dict[str, tuple[str, ...]]) -> tuple[Condition, ...]:
    return tuple(Condition(path=path, values=texts) for path, texts in values.items())


def _where(paths: Shape[str], example: str) -> Shape[tuple[Condition, ...]]:
    schema = {"additionalProperties": _VALUES.schema}
    return converted(map_of(paths, lambda _: _VALUES, schema, example), _conditions)


WHERE_IN_DATA = _where(ANY_PATH, "{form_id: quote}")
WHERE_IN_QUERY = _where(FROM_QUERY, "{sent: 1}")
