"""Defines the keys of an action's parameters, value and estimate."""

import re
from functools import cache

from pixelplan.diagnostics.rule import Rule, example
from pixelplan.diagnostics.suggest import shown, squash
from pixelplan.plan.event import Estimate, Param, ParamType, ParamValue, Value
from pixelplan.reader.keys.containers import list_of, map_of, short_or_long
from pixelplan.reader.keys.lapse import LAPSES, NO_LAPSE, lapses_if
from pixelplan.reader.keys.numbers import AMOUNT, COUNT, NUMBER, parse_amount
from pixelplan.reader.keys.record import optional, record_of, required
from pixelplan.reader.keys.shape import MisreadError, Schema, Shape, attempt
from pixelplan.reader.keys.words import ANY_SCALAR, FLAG, LINE, NAME, choice, names_in, word
from pixelplan.reader.nodes import Entries, Items, Node
from pixelplan.reader.report import Report

BAD_PARAMETER = Rule(
    "bad-parameter",
    "error",
    "format",
    "A parameter cannot be sent as written",
    reason="`value`, `currency` and the event id have keys of their own, and a parameter is either fixed "
    "or supplied at run time.",
    bad=example(params="{currency: USD}"),
    good=example(params="{content_name: quote}"),
)

_NAME = "[A-Za-z][A-Za-z0-9_]{0,49}"
_TEXTS = list_of(NAME, at_least_one=True)
_BY_TYPE: dict[ParamType, Shape[ParamValue]] = {
    "text": NAME,
    "number": NUMBER,
    "boolean": FLAG,
    "list": _TEXTS,
}
_TYPED_BY_META: dict[str, tuple[ParamType, Shape[ParamValue]]] = {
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
    "value": "Use the action's own `value` or `estimate`.",
    "currency": "Use the plan's `currency`. It is sent with every value.",
    "eventid": "Use `server: {event_id: ...}`. Among the parameters, Meta would not match it.",
    "contents": "It holds objects, which a plan cannot declare. Use `content_ids`.",
    "accesstoken": "A token never belongs in the browser. Remove it.",
    "constructor": "Every JavaScript object has that name already. Choose another.",
}


def _param_name(text: str) -> str:
    if fix := _RESERVED.get(squash(text)):
        raise MisreadError(f"{shown(text)} cannot be a parameter.", fix, BAD_PARAMETER)
    if not re.fullmatch(_NAME, text):
        fix = "Start with a letter, and use up to 50 letters from a to z, digits and underscores."
        raise MisreadError(f"{shown(text)} is not a usable parameter name.", fix, BAD_PARAMETER)
    return text


def _query_name(text: str) -> str:
    if not re.fullmatch(r"[\w.\[\]-]{1,100}", text):
        fix = "Give only the name: for /thanks?order=17, write `order`."
        raise MisreadError(f"{shown(text)} is not the name of a query parameter.", fix)
    return text


FROM_QUERY = word(_query_name, {"type": "string"})
_READ_LATER = Shape(lambda _node, _report: "", {"anyOf": [ANY_SCALAR, {"type": "array"}]})
"""A fixed value's shape depends on `type`, so `_declared` reads it once that is known."""
_OPTIONS = record_of(Param, "a parameter")(
    type=optional(
        choice("type", names_in(ParamType), {"string": "text"}),
        "The parameter's type: `text`, `number`, `boolean` or `list`. By default it is the type that Meta "
        "gives this name, or else `text`.",
        lapses_if("it changes what Meta can receive"),
    ),
    value=optional(_READ_LATER, "A fixed value, which is sent every time.", LAPSES),
    one_of=optional(_TEXTS, "The only texts that may be sent. The site picks one at run time.", LAPSES),
    optional=optional(FLAG, "If true, the site may leave the parameter out.", LAPSES),
    from_query=optional(
        FROM_QUERY,
        "The query parameter of the page's address that holds the value: `plan` for `?plan=team`.",
        LAPSES,
    ),
)


def _fixed(name: str, node: Node, report: Report) -> Param | None:
    """Reads a parameter that is written as a bare value."""
    kind, shape = _TYPED_BY_META.get(name, ("text", NAME))
    if isinstance(node, Items) and kind != "list":
        fix = "Write `{one_of: [...]}` for a choice at run time, or `{type: list, value: [...]}` to send all."
        raise MisreadError(f"{shown(name)} is given a list.", fix, BAD_PARAMETER)
    try:
        value = shape.read(node, report)
    except MisreadError as error:
        if kind != "text":
            error.fix += f" Meta types `{name}` as a {kind}; `{{type: text, value: ...}}` overrides that."
        raise
    if value in ("dynamic", ("dynamic",)):
        fix = f"For a value at run time write `{{type: {kind}}}`; for the word, `{{value: dynamic}}`."
        raise MisreadError("This would send the word `dynamic`.", fix, BAD_PARAMETER)
    return None if value in (None, ()) else Param(type=kind, value=value)


def _declared(name: str, node: Entries, report: Report) -> Param | None:
    """Reads a parameter that is written with keys, such as `{type: number}`."""
    if (param := _OPTIONS.whole(node, report)) is None:
        return None
    given = [key for key in node.entries if key in param.model_fields_set]
    kind = param.type
    if "type" not in given and "one_of" not in given and name in _TYPED_BY_META:
        kind = _TYPED_BY_META[name][0]
    if "one_of" in given and kind != "text":
        raise MisreadError("`one_of` lists texts.", f"Remove `type: {kind}` or `one_of`.", BAD_PARAMETER)
    if "value" not in given:
        return param.model_copy(update={"type": kind})
    if for_run_time := [key for key in given if key not in ("type", "value")]:
        message = f"A fixed `value` cannot go with `{for_run_time[0]}`, which is for values at run time."
        raise MisreadError(message, "Remove one of them.", BAD_PARAMETER)
    value = attempt(_BY_TYPE[kind], node.entries["value"][1], report, "value")
    return None if value in (None, ()) else Param(type=kind, value=value)


PARAMETER: Schema = {"anyOf": [ANY_SCALAR, {"type": "array"}, _OPTIONS.schema]}
_PARAM_SCHEMA: Schema = {"allOf": [{"$ref": "#/definitions/parameter"}]}


@cache
def _param(name: str) -> Shape[Param]:
    def read(node: Node, report: Report) -> Param | None:
        if isinstance(node, Entries):
            return _declared(name, node, report)
        return _fixed(name, node, report)

    return Shape(read, _PARAM_SCHEMA, keys_inside=_OPTIONS.keys_inside)


PARAMS = map_of(
    word(_param_name),
    _param,
    {
        "propertyNames": {"pattern": f"^{_NAME}$"},
        "properties": {
            name: {"description": f"Meta gives this parameter the type `{kind}`.", **_PARAM_SCHEMA}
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
    record_of(Value, "`value`", {"currency": "The currency is set once, at the top of the plan."})(
        from_query=required(
            FROM_QUERY, "The query parameter of the page's address that holds the amount.", LAPSES
        ),
    ).shape,
)
ESTIMATE = record_of(Estimate, "`estimate`")(
    value=required(AMOUNT, "What one such action is worth on average, in the plan's currency.", LAPSES),
    basis=required(LINE, "How the estimate was worked out.", NO_LAPSE),
).shape
