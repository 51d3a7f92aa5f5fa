"""Rules on narrowing a trigger: `where` and `coming_from`, and what people take for them."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from pixelplan.catalog.events import LEAD_EVENTS
from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import another, example
from pixelplan.diagnostics.suggest import in_quotes, shown, squash
from pixelplan.plan.addresses import path_matches
from pixelplan.plan.event import Condition, Event, Trigger
from pixelplan.reader.keys.words import as_typed
from pixelplan.rules.conditions import ANY_VALUE, conditions_of, path_to, reads_query
from pixelplan.rules.data_paths import last_name, with_owner
from pixelplan.rules.misread_values import variable_in
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule
from pixelplan.rules.signals import shared_signal

_PICKS_A_SIGNAL = re.compile(
    r"form(?:ular)?(?:id|name|type)?|(?:form|checkout|funnel)?(?:step|schritt)(?:id|name|number|index)?"
    r"|(?:form|payment|redirect|order|booking|submission)?(?:status|result|outcome)|success|sent"
    r"|event(?:action|category|label|type)"
)
_SEPARATOR = re.compile(r"[,;|]")
_REGULAR_EXPRESSION = re.compile(r"^\^|[^\d\s]\$$|\.[*+]|\\[dws.]|\([^()]*\|[^()]*\)|\[(?:0-9|a-z)")
_COMPARISON = re.compile(r"! ?\w.*|(?:!=|==|<>|≠).+|[<>]=? ?0")
_BOUND = re.compile(r"(?:[<>]=?|=[<>]?|[≤≥]) ?-?\d+(?:[.,]\d+)*")
_PADDED_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)\.\d*0")
_EXACT = "`where` compares exact text"


def _push(where: str) -> str:
    return f"{{datalayer: {{id: form_sent, where: {where}}}}}"


@rule(
    "one-of-as-filter",
    "warning",
    "advice",
    N_("A list of allowed values seems to be meant as a filter"),
    reason="`one_of` limits what a parameter may carry. With any other value the action still counts, only "
    "without that parameter. `where` decides whether it counts.",
    bad=example(when="{datalayer: form_sent}", source="Quote API", params="{form_id: {one_of: [quote]}}"),
    good=example(when=_push("{form_id: quote}"), source="Quote API"),
)
def one_of_as_filter(partial: PartialPlan) -> Iterator[Problem]:
    choosing = [
        event
        for event in partial.live_events("when", "params", "on_pages")
        if any(param.one_of for param in event.params.values())
    ]
    for event in choosing:
        for name, param in event.params.items():
            for trigger in partial.wired_triggers(event) if param.one_of else ():
                path = path_to(name, param, trigger)
                if not path or any(condition.path == path for condition in trigger.where):
                    continue
                if _reads_as_filter(event, name, trigger, path) or _has_twin(event, name, choosing):
                    yield Problem(
                        f"`one_of` does not filter: {shown(event.key)} counts whatever {shown(path)} holds.",
                        f"To count only these, write `{_spelt(trigger, path, param.one_of)}`.",
                        event.key,
                        ("params", name, "one_of"),
                    )
                    break


def _reads_as_filter(event: Event, name: str, trigger: Trigger, path: str) -> bool:
    param = event.params[name]
    if param.optional:
        return False
    if len(param.one_of) == 1:
        return not _SEPARATOR.search(param.one_of[0])  # That is a list without its brackets.
    names = (name, last_name(path), with_owner(path))
    # Whoever has written a `where` knows the difference.
    return not trigger.where and any(_PICKS_A_SIGNAL.fullmatch(squash(each)) for each in names)


def _has_twin(event: Event, name: str, others: list[Event]) -> bool:
    """Tells whether another action on the same signal allows only other values of the parameter."""
    mine = set(event.params[name].one_of)
    return any(
        (theirs := other.params.get(name))
        and theirs.one_of
        and mine.isdisjoint(theirs.one_of)
        and shared_signal(event, other)
        for other in others
    )


def _spelt(trigger: Trigger, path: str, values: tuple[str, ...]) -> str:
    """Spells the trigger with one more condition, as far as the place of `where` needs."""
    conditions = (*trigger.where, Condition(path=path, values=values))
    where = ", ".join(f"{as_typed(each.path)}: {_one_or_list(each.values)}" for each in conditions)
    first = f"{'id' if trigger.arguments else 'origin'}: {_one_or_list(trigger.arguments or trigger.origin)}"
    others = ", ..." if trigger.gtag or trigger.within or trigger.coming_from else ""
    return f"{{{trigger.name}: {{{first}, where: {{{where}}}{others}}}}}"


def _one_or_list(texts: tuple[str, ...]) -> str:
    return as_typed(texts[0]) if len(texts) == 1 else f"[{', '.join(map(as_typed, texts))}]"


@rule(
    "one-of-excludes-condition",
    "warning",
    "advice",
    N_("A parameter does not allow the value that the trigger waits for"),
    reason="`where` lets a value through that the parameter's `one_of` lacks. The action then counts, but "
    "without that parameter.",
    bad=example(when=_push("{form_id: quote}"), source="Quote API", params="{form_id: {one_of: [demo]}}"),
    good=example(when=_push("{form_id: quote}"), source="Quote API", params="{form_id: {one_of: [quote]}}"),
)
def one_of_excludes_condition(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events("params"):
        for trigger, condition in conditions_of(event):
            for name, param in event.params.items():
                # In a list, other items may pass beside the one that meets the condition.
                if not param.one_of or param.type == "list" or ANY_VALUE in condition.values:
                    continue
                if path_to(name, param, trigger) != condition.path:
                    continue
                excluded = [text for text in condition.values if text not in param.one_of]
                if excluded and (not param.optional or len(excluded) == len(condition.values)):
                    yield Problem(
                        f"`where` counts {shown(excluded[0])}, which `one_of` lacks, so the action would go "
                        f"without {shown(name)}.",
                        f"Add {shown(excluded[0])} to `one_of`, or correct `where`.",
                        event.key,
                        ("params", name, "one_of"),
                    )


@rule(
    "condition-never-met",
    "warning",
    "advice",
    N_("A condition asks for a value that is unlikely to come"),
    reason="`where` compares exact text, as JavaScript spells the value: `true` and `49`, not `True` and "
    '`49.00`. It knows no patterns, no "not" and no "more than". Quotes say that a spelling is meant.',
    bad=example(when=_push("{form_id: quote|callback}"), source="Quote API"),
    good=example(when=_push("{form_id: [quote, callback]}"), source="Quote API"),
)
def condition_never_met(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events():
        for trigger, condition in conditions_of(event):
            if _contradicts_name(trigger, condition):
                message = f"In this push, `event` always holds {shown(', '.join(trigger.arguments))}."
                fix = "Remove `event` from `where`. The push's name goes in `id`."
                yield Problem(message, fix, event.key, ("when",), condition.path)
                continue
            for text in condition.values:
                if variable_in(text) or condition.values == (ANY_VALUE,):
                    continue
                quoted = partial.is_quoted(event, "when", text)
                misread = (
                    _as_comparison(text, condition)
                    or _as_pattern(text, quoted)
                    or _as_other_spelling(text, quoted, trigger)
                )
                if misread:
                    yield Problem(*misread, event.key, ("when",), text)


def _contradicts_name(trigger: Trigger, condition: Condition) -> bool:
    # The data of a `gtag` call may have an `event` of its own.
    is_name = trigger.name == "datalayer" and not trigger.gtag and condition.path == "event"
    return is_name and {ANY_VALUE, *trigger.arguments}.isdisjoint(condition.values)


def _as_comparison(text: str, condition: Condition) -> tuple[str, str] | None:
    message = f"{shown(text)} looks like a comparison, but {_EXACT}."
    if _COMPARISON.fullmatch(text):
        return message, "List the values that do count."
    # Beside a value such as `1000-5000`, `>5000` is a choice in a form.
    if all(map(_BOUND.fullmatch, condition.values)):
        return message, (
            "List the values that do count, or have the site send a flag such as `large: true`. "
            "Accept this if the site sends this very text."
        )
    return None


def _as_pattern(text: str, quoted: bool) -> tuple[str, str] | None:
    """Gives a message and a fix for a value that is meant to stand for several."""
    each = 'List each value, as in [quote, callback]. `"*"` alone stands for any value.'
    if _REGULAR_EXPRESSION.search(text):
        return f"{shown(text)} looks like a regular expression, but {_EXACT}.", each
    if "*" in text and not (quoted and " " in text):
        return f"The star in {shown(text)} is an ordinary character here.", each
    items = tuple(item for part in _SEPARATOR.split(text) if (item := part.strip()))
    if len(items) > 1 and (not quoted or ("|" in text and " " not in text)):
        as_text = "" if quoted else f" For the one text, write {in_quotes(text)}."
        return f"{shown(text)} is read as one value.", f"Write a list as {_one_or_list(items[:20])}.{as_text}"
    return None


def _as_other_spelling(text: str, quoted: bool, trigger: Trigger) -> tuple[str, str] | None:
    """Gives a message and a fix for a value that the browser would spell differently."""
    if reads_query(trigger):
        if (plain := unquote(text)) == text or "\ufffd" in plain or not plain.strip().isprintable():
            return None
        return "The query is decoded before it is compared.", f"Write {in_quotes(plain)}."
    if quoted:
        return None
    as_text = f"If the site sends this very text, write {in_quotes(text)}."
    if text == "undefined":
        return "`where` cannot ask for a missing value.", f"List the values that do count. {as_text}"
    if text.lower() in ("true", "false") and not text.islower():
        spelt = text.lower()
    elif _PADDED_NUMBER.fullmatch(text):
        spelt = text.rstrip("0").rstrip(".")
    else:
        return None
    return f"The browser spells {shown(text)} as `{spelt}`, and {_EXACT}.", f"Write `{spelt}`. {as_text}"


@rule(
    "unsent-action-counted",
    "warning",
    "advice",
    N_("An action that is not to be sent counts as another"),
    reason="`send: nothing` takes nothing away from other actions. A lead that has no `where` counts for "
    "every form behind the push, the newsletter included.",
    bad=example(when="{datalayer: form_sent}", source="Quote API")
    + another("newsletter", send="nothing", when=_push("{form_id: newsletter}")),
    good=example(when=_push("{form_id: quote}"), source="Quote API")
    + another("newsletter", send="nothing", when=_push("{form_id: newsletter}")),
)
def unsent_action_counted(partial: PartialPlan) -> Iterator[Problem]:
    events = partial.live_events("send", "when", "on_pages")
    unsent = [event for event in events if not event.send.name and any(conditions_of(event))]
    for event in (event for event in events if event.send.name in (*LEAD_EVENTS, "Purchase")):
        for other in unsent:
            ours, theirs = shared_signal(event, other) or (None, None)
            if not ours or not theirs or partial.linked(event, other):
                continue
            if untested := [each.path for each in theirs.where if each not in ours.where]:
                yield Problem(
                    f"The signal of {shown(other.key)} would send {event.send.name} as {shown(event.key)}.",
                    f"Under `where`, list only the values of {shown(untested[0])} that do count.",
                    event.key,
                    ("when",),
                    ours.name,
                    other.key,
                )
                break


@rule(
    "referrer-never-matches",
    "warning",
    "advice",
    N_("A thank-you page waits for visitors from a page that cannot lead to it"),
    reason="`coming_from` names the page before the thank-you page. A `no_pixel_on` page tells the next one "
    "only its host, so that its address never reaches Meta.",
    bad="no_pixel_on: /apply\n" + example(when="{thank_you_page: {id: /thanks, coming_from: /apply}}"),
    good="no_pixel_on: /apply\n" + example(when="{thank_you_page: {id: /thanks, coming_from: example.com}}"),
)
def referrer_never_matches(partial: PartialPlan) -> Iterator[Problem]:
    plan = partial.plan
    for event in partial.live_events("when"):
        for trigger in partial.wired_triggers(event):
            for path in (referrer.pattern for referrer in trigger.coming_from if referrer.kind == "path"):
                if path != "/" and path_matches(path, plan.no_pixel_on):
                    message = f"{shown(path)} lies under `no_pixel_on`, and so gives away only its host."
                    fix = f"Name the host in its place, such as {as_typed((*plan.hosts, 'example.com')[0])}."
                    yield Problem(message, fix, event.key, ("when", trigger.name, "coming_from"), path)
                elif not trigger.where and _is_only_page(path, trigger):
                    message = f"{shown(path)} is the thank-you page itself."
                    fix = (
                        "Name the page that holds the form. If the form returns to its own page, "
                        "test the query too, as in `where: {sent: 1}`."
                    )
                    yield Problem(message, fix, event.key, ("when", trigger.name, "coming_from"), path)


def _is_only_page(path: str, trigger: Trigger) -> bool:
    return "*" not in path and all(page.lower() == path.lower() for page in trigger.arguments)
