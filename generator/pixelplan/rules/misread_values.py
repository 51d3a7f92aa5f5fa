"""Rules on values that would be taken letter for letter, although they stand for something else."""

import re
from collections.abc import Iterator

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import example
from pixelplan.diagnostics.suggest import in_quotes, shown, squash
from pixelplan.plan.event import Param
from pixelplan.reader.variables import is_data_path, source_for
from pixelplan.rules.claims_in_words import words_of
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.plan_values import PlanValue, texts_of, values_in
from pixelplan.rules.rule import Problem, rule

_TYPE_NAMES = {
    "list": r"list|liste|array|(list|array)( of \w+| ?[<\[(]\w+[>\])])|\w+\[\]",
    "text": r"text|string|str|varchar(\(\d+\))?|free.?text|freitext|zeichenkette|enum|dynamic|dynamisch"
    r"|date.?time|timestamp|[ug]uid",
    "number": r"number|numeric|num|(big)?int|integer|(int|float)(32|64)|float|decimal|(ganz|dezimal)?zahl",
    "boolean": r"boolean|bool|true ?(/|\||or) ?false|yes ?(/|\||or) ?no",
}
_TYPE_NAME = re.compile(
    r"(optional |required |type[:=] ?)?[<(\[{]?("
    + "|".join(f"(?P<{kind}>{names})" for kind, names in _TYPE_NAMES.items())
    + r")[>)\]}]?(\?|,? \(?(optional|required)\)?| ?\| ?(null|undefined))?",
    re.IGNORECASE,
)
_TYPE_IF_IN_NAME = ("date", "datum", "time", "url")
"""`start_date: date` names a type, but `sort: date` means the word."""
_WORD_IS_MEANT = re.compile(
    r"(channel|via|format|contact(method|by|via|type|channel))=text|(view|layout)=list|(region|market)=int"
)

# Tag Manager and template languages, JavaScript, ERB, PHP, Ruby, and mail tools' merge tags.
_VARIABLE = re.compile(
    r"\{\{[^{}]*\}\}|\{%[^{}]*%\}|[$#]\{[^{}]*\}|<[%?][^<>]*[%?]>|%%[\w .-]+%%|\*\|\w+\|\*"
)
_PLACEHOLDER = re.compile(
    r"\{[^\W\d][\w .:-]*\}|^(<[^\W\d][\w .-]*>|\[[^\W\d][\w .-]*\]|%[^\W\d][\w .-]*%|\$[a-z_][\w.]*)$"
)
"""Means something else in a path or a selector, so it is not looked for there."""
_SEPARATOR = re.compile(r"[,;|]")
_BY_CODE = {"when": "code", "source": "Booking API"}


@rule(
    "type-name-as-value",
    "warning",
    "advice",
    N_("A parameter's fixed value is the name of a type"),
    reason="`seats: number` sends the word `number` with every hit. `{type: number}` declares a value that "
    "the site supplies, and `{value: number}` says that the word is meant.",
    bad=example(**_BY_CODE, params="{seats: number}"),
    good=example(**_BY_CODE, params="{seats: {type: number}}"),
)
def type_name_as_value(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events():
        for name, param in event.params.items():
            at = ("params", name)
            if len(texts_of(param)) != 1:
                continue
            word = texts_of(param)[0]
            repeats_name = word.lower() in _TYPE_IF_IN_NAME and word.lower() in words_of(name).split()
            if not (kind := "text" if repeats_name else _type_named(word)):
                continue
            if partial.gives(event, *at, "value") or _WORD_IS_MEANT.fullmatch(f"{squash(name)}={word}"):
                continue
            kind = "list" if param.type == "list" else kind
            yield Problem(
                f"{shown(name)} would always be sent as the word {shown(word)}.",
                f"For a value at run time write `{name}: {{type: {kind}}}`; "
                f"for the word, `{name}: {{value: {in_quotes(word)}}}`.",
                event.key,
                at,
            )


def _type_named(text: str) -> str | None:
    """Gives the plan's word for the type that a text names, such as `number` for `int`."""
    found = _TYPE_NAME.fullmatch(text)
    return next((kind for kind in _TYPE_NAMES if found and found[kind]), None)


@rule(
    "variable-as-value",
    "warning",
    "advice",
    N_("A value holds a placeholder that nothing fills in"),
    reason="A plan's values are fixed text. A Tag Manager variable such as `{{Page Path}}`, or a template's "
    "`${id}`, is sent or compared as it is written.",
    bad=example(**_BY_CODE, params='{plan: "{{DLV - plan}}"}'),
    good=example(**_BY_CODE, params="{plan: {type: text}}"),
)
def variable_as_value(partial: PartialPlan) -> Iterator[Problem]:
    for value in values_in(partial):
        if not (variable := variable_in(value.text) or _placeholder_in(value)):
            continue
        if value.kind == "parameter":
            outcome = "Meta would receive it as it is written"
            fix = (
                "Write the value itself. For one that varies, give the parameter `{type: ...}` and have the "
                "site supply it, or read it with `{from: path}` or `{from_query: name}`."
            )
            if source := source_for(value.text):
                fix = f"Write `{value.at[-1]}: {source}`."
        elif value.kind == "condition":
            outcome, fix = "this condition is never met", 'Write the value itself, or `"*"` for any value.'
        elif value.kind == "path":
            outcome = "this path matches no page"
            fix = "Write the path itself, with `*` for each part that varies."
        else:
            outcome, fix = "it is taken as it is written", "Write the value that it stands for."
        yield Problem(
            f"Nothing fills in {shown(variable)}, so {outcome}.", fix, value.event, value.at, value.text
        )


def variable_in(text: str) -> str | None:
    """Finds a variable in a spelling that has no other meaning, such as `{{Page Path}}`."""
    found = _VARIABLE.search(text)
    return found[0] if found else None


def _placeholder_in(value: PlanValue) -> str | None:
    if value.kind in ("path", "selector") or (value.kind == "parameter" and _type_named(value.text)):
        return None
    if value.kind == "parameter" and is_data_path(value.text):
        return value.text
    found = _PLACEHOLDER.search(value.text)
    return found[0] if found else None


@rule(
    "list-as-one-value",
    "warning",
    "advice",
    N_("Several values are read as one"),
    reason="Without square brackets, `content_ids: a, b` is one id with a comma in it, which matches no "
    "product. The same goes for `one_of`, any other list, and a CRM's stages.",
    bad=example(params="\n      content_ids: a, b"),
    good=example(params="\n      content_ids: [a, b]"),
)
def list_as_one_value(partial: PartialPlan) -> Iterator[Problem]:
    for event_key, at, text in _possible_lists(partial):
        items = _items_in(text.strip("[]"), are_product_ids=at == ("params", "content_ids"))
        if len(items) > 1 and not variable_in(text):
            fix = f"Write a list as [{', '.join(map(_as_item, items[:20]))}{', ...' if items[20:] else ''}]."
            yield Problem(f"{shown(text)} is read as one value.", fix, event_key, at, text)


def _items_in(text: str, *, are_product_ids: bool) -> list[str]:
    """Splits a text at its separators. Spaces separate ids that each hold a digit: not `Course 101`."""
    parts = _SEPARATOR.split(text)
    if are_product_ids and len(parts) == 1 and all(re.search(r"\d", word) for word in text.split()):
        parts = text.split()
    return [item for part in parts if (item := part.strip(" \"'"))]


def _possible_lists(partial: PartialPlan) -> Iterator[tuple[str | None, tuple[str, ...], str]]:
    """Lists the texts that stand where a list may, unless the reader refuses a separator there."""
    for value in values_in(partial):
        # In `/(en|de)/`, the bar belongs to a pattern.
        if value.kind == "path" and "|/" in value.text and "(" not in value.text:
            yield value.event, value.at, value.text
    for event in partial.events():
        for name, param in event.params.items():
            yield from ((event.key, ("params", name), text) for text in _lone_items(name, param))
        for trigger in event.when:
            is_lone_stage = trigger.kind.argument == "stage" and len(trigger.arguments) == 1
            if is_lone_stage and not partial.is_quoted(event, "when", trigger.arguments[0]):
                yield event.key, ("when",), trigger.arguments[0]


def _lone_items(name: str, param: Param) -> tuple[str, ...]:
    """Gives a list's only item, or any product id. Beside other items, a text with a comma is meant."""
    is_list = param.type == "list" or bool(param.one_of)
    return texts_of(param) if is_list and (len(texts_of(param)) == 1 or name == "content_ids") else ()


def _as_item(text: str) -> str:
    return text if re.fullmatch(r"[\w/][\w ./*-]*", text) else in_quotes(text)
