"""The keys of an event, and the map of events."""

import re
from typing import Any, get_args

from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.event import ActionSource, Event, Place, Send, Server
from pixelplan.plan.slug import slugify
from pixelplan.reader import limits
from pixelplan.reader.keys.containers import Fields, Key, Record, list_of, map_of
from pixelplan.reader.keys.params import ESTIMATE, FROM_QUERY, PARAMS, VALUE
from pixelplan.reader.keys.send import SEND
from pixelplan.reader.keys.shape import MisreadError, Shape, WrongKindError
from pixelplan.reader.keys.triggers import WHEN
from pixelplan.reader.keys.web import PATH
from pixelplan.reader.keys.words import FLAG, LINE, NAME, PROSE, SENTENCES, choice, without_commas, word
from pixelplan.reader.nodes import Entries, Node, Scalar, Unreadable
from pixelplan.reader.report import Report

_EVENT_KEY = "[a-z][a-z0-9_-]{0,99}"


EVENT_KEY = word(without_commas, {"type": ["string", "boolean"]})
ACCEPT = map_of(NAME, lambda _: LINE, {"additionalProperties": LINE.schema}, "{rule-name: the reason}")
_SERVER = Record(
    "`server`",
    {
        "event_id": Key(LINE, "Where the id that browser and server share comes from, in words.", True),
        "from_query": Key(
            FROM_QUERY, "The parameter of the page's address in which the browser finds that id."
        ),
    },
).shape(Server)
_ALSO_CALLED = map_of(NAME, lambda _: LINE, {"additionalProperties": LINE.schema}, "{GA4: generate_lead}")

EVENT = Record(
    "an event",
    {
        "send": Key(SEND, "A standard event's name, `{custom: Name}`, or `nothing`.", required=True),
        "when": Key(WHEN, "The trigger, or a list of which any one counts. Required unless nothing is sent."),
        "means": Key(PROSE, "The success condition in plain words. May use Markdown.", required=True),
        "title": Key(LINE, "The name on the pages. By default it is made from the key."),
        "not_when": Key(
            SENTENCES, "Cases that must not count, beyond those that the trigger and name supply."
        ),
        "does_not_prove": Key(
            SENTENCES, "What no one may read into it, beyond what the trigger and name supply."
        ),
        "source": Key(LINE, "The system that confirms the action. Required unless the trigger implies one."),
        "owner": Key(LINE, "Who answers for this event. By default the plan's owner."),
        "after": Key(list_of(EVENT_KEY), "The keys of the stages that lead to this one."),
        "on_pages": Key(list_of(PATH), "Paths to which the trigger is limited. `*` stands for anything."),
        "diagnostic": Key(FLAG, "The event only helps to find faults, and stays outside the totals."),
        "params": Key(PARAMS, "Parameters by name: a fixed value, `{one_of: [...]}` or `{type: ...}`."),
        "value": Key(VALUE, "Real money: a number, `dynamic`, or `{from_query: name}`."),
        "estimate": Key(ESTIMATE, "`{value, basis}`: a value that is labelled as an estimate everywhere."),
        "server": Key(
            _SERVER, "`{event_id, from_query}`: also sent by the Conversions API, with a shared id."
        ),
        "action_source": Key(
            choice("action source", get_args(ActionSource)),
            "Where a server event happened. By default `system_generated` for `crm`, else `website`.",
        ),
        "place": Key(
            choice("place", get_args(Place), hints={"online|video|phone|virtual": "Did you mean `remote`?"}),
            "Where a booking takes place: `on_site`, `remote` or `at_customer`.",
        ),
        "our_rule": Key(LINE, "A business rule, such as a call's least length. Shown as the client's own."),
        "also_called": Key(
            _ALSO_CALLED, "The action's names in other tools, such as `{GA4: generate_lead}`."
        ),
        "notes": Key(PROSE, "For the agency only. Never published."),
        "accept": Key(ACCEPT, "`{rule-name: reason}` accepts a warning here. The pages show the reason."),
    },
    hints={
        **dict.fromkeys(
            ("event", "event_name", "name"), "Meta's name goes in `send`, the display name in `title`."
        ),
        **dict.fromkeys(("trigger", "triggers"), "Did you mean `when`?"),
        **dict.fromkeys(("description", "meaning"), "Did you mean `means`?"),
        **dict.fromkeys(("currency", "goal"), "It belongs at the top of the plan, without indentation."),
        **dict.fromkeys(
            ("within", "origin"), "It goes inside `when`, as in `{phone_link: {within: header}}`."
        ),
        "parameters": "Did you mean `params`?",
    },
)


def _events(node: Node, report: Report) -> dict[str, Event]:
    if not isinstance(node, Entries):
        raise WrongKindError(
            "events by key", "Write each as `quote:`, with no dash and its keys indented below."
        )
    if not node.entries:
        raise MisreadError("The plan has no events.", "Add at least one.")
    if len(node.entries) > limits.EVENTS:
        message = f"There are {len(node.entries):,} events, and the limit is {limits.EVENTS}."
        raise MisreadError(message, "Split the plan.", "over-limit")
    events = {}
    for name, (key, body) in node.entries.items():
        report.event = name
        events[name] = _event(key, body, report)
    report.event = None
    return events


def _event(key: Scalar, body: Node, report: Report) -> Event:
    """Always an event, so that rules can look at the keys that were readable."""
    if not re.fullmatch(_EVENT_KEY, key.text):
        fix = f"Use a to z, digits, `_` and `-`, starting with a letter{_better_key(key.text)}."
        report.error(key, "bad-value", f"{shown(key.text)} cannot be an event's key.", fix)
    if isinstance(body, Entries):
        fields = EVENT.read(body, report)
        if not report.skipped_blocks.isdisjoint(EVENT.keys):  # One of its keys may have slipped to the left.
            fields.unknown |= (report.hidden | report.skipped_blocks) & EVENT.keys.keys() - fields.given
        EVENT.require(fields, key, report)
        _require_trigger(fields, key, report)
    else:
        fields = Fields(unknown=set(EVENT.keys))
        if not isinstance(body, Unreadable):
            fix = "Indent `send`, `when` and `means` below the event's key."
            report.error(key, "bad-value", f"The event {shown(key.text)} has no keys.", fix)
    if fields.unknown:
        report.unknown.update((key.text, name) for name in fields.unknown)
    words = key.text.replace("_", " ").replace("-", " ").split()
    stand_ins: dict[str, Any] = {"send": Send(name=None), "means": "", "title": " ".join(words).capitalize()}
    return Event(key=key.text, **(stand_ins | fields.values))


def _better_key(typed: str) -> str:
    better = slugify(typed).replace("-", "_")
    return f", such as `{better}`" if better[0].isalpha() and not better.startswith("client_") else ""


def _require_trigger(fields: Fields, key: Scalar, report: Report) -> None:
    send = fields.values.get("send")
    if fields.values.get("when") or "when" in fields.unknown or (send and not send.name):
        return
    fields.unknown.add("when")
    if send:
        fix = "Add `when` with a trigger, such as `code`, `{contact_form_7: 123}` or `{crm: Qualified}`."
        report.error(key, "missing-key", "`when` is missing from an event that is sent.", fix)


EVENTS = Shape(
    _events,
    {
        "type": "object",
        "minProperties": 1,
        "maxProperties": limits.EVENTS,
        "propertyNames": {"pattern": f"^{_EVENT_KEY}$"},
        "additionalProperties": EVENT.schema,
    },
)
