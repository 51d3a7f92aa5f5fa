"""An event's parameters and its value."""

import re
from functools import cache
from typing import get_args

from pixelplan.diagnostics.suggest import shown, squash
from pixelplan.plan.event import Estimate, Param, ParamType, Value
from pixelplan.reader.keys.containers import Key, Record, list_of, map_of, short_or_long
from pixelplan.reader.keys.numbers import AMOUNT, COUNT, NUMBER, parse_amount
from pixelplan.reader.keys.shape import MisreadError, Schema, Shape, attempt
from pixelplan.reader.keys.words import ANY_SCALAR, FLAG, LINE, NAME, choice, word
from pixelplan.reader.nodes import Entries, Items, Node
from pixelplan.reader.report import Report

_NAME = "[A-Za-z][A-Za-z0-9_]{0,49}"
_TEXTS = list_of(NAME, at_least_one=True)
_BY_TYPE: dict[ParamType, Shape] = {"text": NAME, "number": NUMBER, "boolean": FLAG, "list": _TEXTS}
_TYPED_BY_META: dict[str, tuple[ParamType, Shape]] = {
    "content_category": ("text", NAME),
    "content_ids": ("list", _TEXTS),
    "content_name": ("text", NAME),
    "content_type": ("text", NAME),
    "delivery_category": ("text", NAME),
    "num_items": ("number", COUNT),
    "predicted_ltv": ("number", AMOUNT),
    "search_string": ("text", NAME),
    "status": ("boolean", FLAG),
}
_RESERVED = {
    "value": "Use the event's own `value` or `estimate`.",
    "currency": "Use the plan's `currency`. It is sent with every value.",
    "eventid": "Use `server: {event_id: ...}`. Among the parameters, Meta would not match it.",
    "contents": "It holds objects, which a plan cannot declare. Use `content_ids`.",
    "accesstoken": "A token never belongs in the browser. Remove it.",
    "constructor": "Every JavaScript object has that name already. Choose another.",
}


def _param_name(text: str) -> str:
    if fix := _RESERVED.get(squash(text)):
        raise MisreadError(f"{shown(text)} cannot be a parameter.", fix, "bad-parameter")
    if not re.fullmatch(_NAME, text):
        fix = "Start with a letter, and use up to 50 letters from a to z, digits and underscores."
        raise MisreadError(f"{shown(text)} is not a usable parameter name.", fix, "bad-parameter")
    return text


def _query_name(text: str) -> str:
    if not re.fullmatch(r"[\w.\[\]-]{1,100}", text):
        fix = "Give only the name: for /thanks?order=17, write `order`."
        raise MisreadError(f"{shown(text)} is not the name of a query parameter.", fix)
    return text


FROM_QUERY = word(_query_name, {"type": "string"})
_OPTIONS = Record(
    "a parameter",
    {
        "type": Key(
            choice("type", get_args(ParamType), {"string": "text"}), "By default as Meta types it, else text."
        ),
        "value": Key(
            Shape(lambda node, _: node, {"anyOf": [ANY_SCALAR, {"type": "array"}]}), "A fixed value."
        ),
        "one_of": Key(_TEXTS, "The only texts that may be sent. The site picks one at run time."),
        "optional": Key(FLAG, "The site may leave it out."),
        "from_query": Key(FROM_QUERY, "Read it from this parameter of the page's address."),
    },
)


def _fixed(name: str, node: Node, report: Report) -> Param | None:
    kind, shape = _TYPED_BY_META.get(name, ("text", NAME))
    if isinstance(node, Items) and kind != "list":
        fix = "Write `{one_of: [...]}` for a choice at run time, or `{type: list, value: [...]}` to send all."
        raise MisreadError(f"{shown(name)} is given a list.", fix, "bad-parameter")
    try:
        value = shape.read(node, report)
    except MisreadError as error:
        if kind != "text":
            error.fix += f" Meta types `{name}` as a {kind}; `{{type: text, value: ...}}` overrides that."
        raise
    if value in ("dynamic", ("dynamic",)):
        fix = f"For a value at run time write `{{type: {kind}}}`; for the word, `{{value: dynamic}}`."
        raise MisreadError("This would send the word `dynamic`.", fix, "bad-parameter")
    return Param(type=kind, value=value) if value != () else None


def _declared(name: str, node: Node, report: Report) -> Param | None:
    if (options := _OPTIONS.whole(node, report)) is None:
        return None
    usual = "text" if "one_of" in options else _TYPED_BY_META.get(name, ("text",))[0]
    kind = options.pop("type", usual)
    if "one_of" in options and kind != "text":
        raise MisreadError("`one_of` lists texts.", f"Remove `type: {kind}` or `one_of`.", "bad-parameter")
    if "value" not in options:
        return Param(type=kind, **options)
    typed = options.pop("value")
    if options:
        message = f"A fixed `value` cannot go with `{next(iter(options))}`, which is for values at run time."
        raise MisreadError(message, "Remove one of them.", "bad-parameter")
    value = attempt(_BY_TYPE[kind], typed, report, "value")
    return None if value in (None, ()) else Param(type=kind, value=value)


PARAMETER: Schema = {"anyOf": [ANY_SCALAR, {"type": "array"}, _OPTIONS.schema]}
_PARAM_SCHEMA: Schema = {"allOf": [{"$ref": "#/definitions/parameter"}]}


@cache
def _param(name: str) -> Shape:
    return Shape(
        lambda node, report: (_declared if isinstance(node, Entries) else _fixed)(name, node, report),
        _PARAM_SCHEMA,
    )


PARAMS = map_of(
    word(_param_name),
    _param,
    {
        "propertyNames": {"pattern": f"^{_NAME}$"},
        "properties": {
            name: {"description": f"Meta types this as: {kind}.", **_PARAM_SCHEMA}
            for name, (kind, _) in _TYPED_BY_META.items()
        },
        "additionalProperties": _PARAM_SCHEMA,
    },
    "{content_name: webinar}",
)
VALUE = short_or_long(
    word(
        lambda text: Value() if text.lower() == "dynamic" else Value(amount=parse_amount(text)),
        {"anyOf": [AMOUNT.schema, {"const": "dynamic"}]},
    ),
    Record(
        "`value`",
        {"from_query": Key(FROM_QUERY, "The parameter of the page's address that holds the amount.", True)},
        {"currency": "The currency is set once, at the top of the plan."},
    ).shape(Value),
)
ESTIMATE = Record(
    "`estimate`",
    {
        "value": Key(AMOUNT, "What one such action is worth on average.", required=True),
        "basis": Key(LINE, "How the figure was worked out.", required=True),
    },
).shape(Estimate)
