"""Triggers, with only the arguments and options that the catalogue gives each."""

from functools import partial

from pixelplan.catalog.trigger_kind import Argument, TriggerKind
from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.event import Trigger
from pixelplan.reader.keys.containers import Key, Record, converted, list_of
from pixelplan.reader.keys.form_ids import parse_id
from pixelplan.reader.keys.selectors import SELECTOR, SELECTORS
from pixelplan.reader.keys.shape import MisreadError, Schema, Shape, attempt, is_blank, lost_to_comment
from pixelplan.reader.keys.web import ORIGIN, PATH
from pixelplan.reader.keys.words import NAME, choice, without_commas, word
from pixelplan.reader.nodes import Entries, Items, Node
from pixelplan.reader.report import Report

_DESCRIPTIONS: dict[Argument, str] = {
    "name": "the event's name",
    "selector": "a CSS selector",
    "path": "a path",
    "form_id": "a form's id, a list of ids, or `all`",
    "booking_type": "an event type's id",
    "stage": "the stage's name",
    "vendor": "the tool's name",
}
_OPTIONS = {
    "within": Key(SELECTOR, "Count only inside the element with this CSS selector."),
    "origin": Key(list_of(ORIGIN), "The embed's origin, if it runs on a domain of its own."),
}
_HINTS = {
    "(?:tel|phone|call)(?:link|click|tap)?|clicktocall": "Did you mean `phone_link`?",
    "e?mail|mailto(?:link)?": "Did you mean `email_link`?",
    "cf7|wpcf7": "Did you mean `contact_form_7`?",
    "hubspot": "Did you mean `hubspot_form` or `hubspot_meetings`?",
    "form|(?:form)?submi(?:t|ssion)": "Name the form tool, as in `{wpforms: 123}`. For any other form, use "
    "`thank_you_page`, `element_shown` or `code`.",
}
_TRIGGER_NAME = choice("trigger", TRIGGERS, hints=_HINTS, in_list=True)


def _arguments(kind: TriggerKind) -> Shape:
    if kind.argument == "selector":
        return SELECTORS
    if kind.argument in ("form_id", "booking_type"):
        return list_of(word(partial(parse_id, kind)), at_least_one=kind.argument != "form_id")
    if kind.argument == "name":
        return list_of(converted(NAME, without_commas), at_least_one=True)
    return list_of(PATH if kind.argument == "path" else NAME, at_least_one=True)


def _record(kind: TriggerKind) -> Record:
    keys: dict[str, Key] = {option: _OPTIONS[option] for option in kind.options}
    hints = {"on_pages": "`on_pages` is a key of the event, beside `when`."}
    if not kind.argument:
        return Record(f"`{kind.name}`", keys, hints)
    hints |= dict.fromkeys((kind.argument, "form", "ids"), "Did you mean `id`?")
    argument = Key(_arguments(kind), f"Takes {_DESCRIPTIONS[kind.argument]}.")
    return Record(f"`{kind.name}`", {"id": argument} | keys, hints)


_RECORDS = {name: _record(kind) for name, kind in TRIGGERS.items()}


def _trigger(node: Node, report: Report) -> Trigger | None:
    if isinstance(node, Items):
        raise MisreadError("This list lies inside another.", "Remove the inner brackets.")
    if not isinstance(node, Entries):
        return _checked(TRIGGERS[_TRIGGER_NAME.read(node, report)], {})
    if len(node.entries) != 1:
        raise _not_one_trigger(node)
    ((key, given),) = node.entries.values()
    if (name := attempt(_TRIGGER_NAME, key, report, "when")) is None:
        return None
    kind, record = TRIGGERS[name], _RECORDS[name]
    if is_blank(given) and not lost_to_comment(given):
        return _checked(kind, {})
    if isinstance(given, Entries) and record.keys:
        options = record.whole(given, report)
        return None if options is None else _checked(kind, options)
    if not kind.argument:
        return _without_argument(kind, given)
    failures = report.failures
    arguments = attempt(record.keys["id"].shape, given, report, name)
    return None if report.failures > failures else _checked(kind, {"id": arguments})


def _not_one_trigger(node: Entries) -> MisreadError:
    first = next(iter(node.entries), "name")
    if _OPTIONS.keys() & node.entries.keys() or "id" in node.entries:
        return MisreadError(
            "Options go inside their trigger.", f"Write {shown(f'{{{first}: {{id: ..., within: ...}}}}')}."
        )
    fix = "Write several as a list, `[phone_link, {click: .call}]`, and the event's keys beside `when`."
    return MisreadError(f"A trigger has one name, and this has {len(node.entries)}.", fix)


def _without_argument(kind: TriggerKind, given: Node) -> Trigger:
    if kind.group == "booking" and getattr(given, "text", "").lower() == "all":
        return Trigger(name=kind.name)
    narrow = f" To narrow it, use `on_pages` or `{{{kind.name}: {{within: ...}}}}`."
    fix = f"Write `when: {kind.name}`." + (narrow if "within" in kind.options else "")
    raise MisreadError(f"`{kind.name}` takes no argument.", fix, node=given)


def _checked(kind: TriggerKind, options: dict[str, object]) -> Trigger:
    arguments = options.pop("id", ())
    if not arguments and kind.argument == "form_id":
        message = f"`{kind.name}` names no form, so a newsletter or job form could count too."
        fix = f"Write `{{{kind.name}: 123}}` with the form's id, or `{{{kind.name}: all}}`."
        raise MisreadError(message, fix, "form-without-id")
    if not arguments and kind.argument and kind.argument != "booking_type":
        message = f"`{kind.name}` needs {_DESCRIPTIONS[kind.argument]}."
        raise MisreadError(message, f"Write `{{{kind.name}: ...}}`.", "missing-key")
    if kind.argument in ("form_id", "booking_type") and isinstance(arguments, tuple) and "all" in arguments:
        if len(arguments) > 1:
            raise MisreadError("`all` stands among single ids.", "Give either `all` or the ids.")
        arguments = ()
    return Trigger.model_validate({"name": kind.name, "arguments": arguments, **options})


def _schema() -> Schema:
    bare = [name for name, kind in TRIGGERS.items() if kind.argument in (None, "booking_type")]
    with_more = {
        name: {
            "description": TRIGGERS[name].signal % {"label": TRIGGERS[name].label, "argument": "..."} + ".",
            "anyOf": [record.schema, *([record.keys["id"].shape.schema] if "id" in record.keys else [])],
        }
        for name, record in _RECORDS.items()
        if record.keys
    }
    one_key = {"minProperties": 1, "maxProperties": 1, "additionalProperties": False}
    return {"anyOf": [{"enum": bare}, {"type": "object", "properties": with_more, **one_key}]}


TRIGGER = _schema()
WHEN = list_of(Shape(_trigger, {"$ref": "#/definitions/trigger"}))
