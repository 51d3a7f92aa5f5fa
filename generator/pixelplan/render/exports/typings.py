"""Writes pixel.d.ts, and the recipe for React and Next.js."""

import textwrap
from dataclasses import dataclass

from pixelplan.plan.event import Event, Param
from pixelplan.plan.model import Plan
from pixelplan.render.browser.scripts import site_calls_pixelplan, stub_for
from pixelplan.render.escape.javascript import js_literal, js_name
from pixelplan.render.escape.pages import PageText, one_line
from pixelplan.render.note import acceptance_note, note_lines
from pixelplan.render.templates import Templates

_TYPES = {"text": "string", "number": "number", "boolean": "boolean", "list": "readonly string[]"}


@dataclass(frozen=True)
class _Member:
    name: str
    """As it is written in an object or a type."""
    type: str
    required: bool


@dataclass(frozen=True)
class _Call:
    """Describes what `track` takes for one action."""

    key: str
    members: list[_Member]
    details: list[_Member]
    """The members of the option `match`."""
    needs_id: bool
    comment: list[str]


def declarations(plan: Plan, templates: Templates) -> str:
    calls = [_call(plan, event, templates) for event in plan.watched_events]
    return templates.code(
        "pages/handoff/pixel.d.ts.j2", calls=calls, manual=plan.consent.platform == "manual"
    )


def typed_section(plan: Plan, templates: Templates) -> PageText:
    events = [event for event in plan.watched_events if event.has_trigger("code")]
    call = _call(plan, events[0], templates) if events else None
    return templates.page(
        "pages/handoff/typed.md.j2",
        plan=plan,
        layout=templates.code(
            "pages/handoff/layout.tsx.j2",
            stub=js_literal(stub_for(plan, templates).strip()) if site_calls_pixelplan(plan) else None,
            attribute=plan.consent.kind.script_attribute,
        ),
        handler=templates.code("pages/handoff/submit.ts.j2", call=call, key=events[0].key) if call else None,
    )


def doc_comment(lines: list[str]) -> list[str]:
    """Wraps the lines of a /** comment. They can neither close it nor add a tag such as @deprecated."""
    safe = (one_line(line).replace("*/", "* /").replace("@", "\\@") for line in lines)
    return [piece for line in safe for piece in ("", *textwrap.wrap(line, 96, break_long_words=False))][1:]


def _call(plan: Plan, event: Event, templates: Templates) -> _Call:
    parameters = plan.run_time_parameters(event)
    members = [_member(name, param) for name, param in parameters.items() if not param.from_page]
    if "value" in parameters:
        members.append(_Member("currency", "string", required=False))
    return _Call(
        key=js_literal(event.key),
        members=members,
        details=_details(event),
        needs_id=event.shares_id and not (event.server and event.server.from_query),
        comment=doc_comment(note_lines(acceptance_note(plan, event, templates.language), templates.language)),
    )


def _details(event: Event) -> list[_Member]:
    declared = event.match.details if event.match and event.in_browser else {}
    # As a number, a phone number or a postal code would lose its leading zero.
    return [
        _Member(name, "string | number" if name == "external_id" else "string", required=False)
        for name, source in declared.items()
        if source.from_code
    ]


def _member(name: str, param: Param) -> _Member:
    return _Member(
        name=js_name(name),
        type=" | ".join(map(js_literal, param.one_of)) or _TYPES[param.type],
        required=not (param.optional or param.from_query),
    )
