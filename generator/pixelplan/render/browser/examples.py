"""Writes code for the site's developer to adapt: the plain call, and how to report a success."""

import re

from pixelplan.catalog.labels import PAGE_FACT_LABELS
from pixelplan.plan.event import Condition, Event, Param, Trigger
from pixelplan.plan.match import MatchSource
from pixelplan.plan.model import Plan
from pixelplan.render.browser.example_data import Entry, data_code
from pixelplan.render.browser.wiring import fbq_call
from pixelplan.render.escape.javascript import js_comment, js_literal, js_name, js_remark
from pixelplan.render.outcomes import is_outcome
from pixelplan.render.templates import Templates


def plain_code(plan: Plan, event: Event, templates: Templates) -> str:
    """Writes an action's bare `fbq` call.

    A value that is known only at run time starts out undefined, so that no example value is ever sent.
    """
    _ = templates.language.gettext
    parameters = plan.parameters(event)
    fixed = {name: param.value for name, param in parameters.items() if param.fixed}
    open_ = plan.run_time_parameters(event)
    pixel = js_literal(plan.pixel) if plan.other_pixels else None
    if not open_ and not event.shares_id:
        return fbq_call(event, pixel, *([js_literal(fixed)] if fixed else [])) + "\n"

    lines = ["var params = {"] if parameters else ["var params = {};"]
    for number, (name, param) in enumerate(parameters.items(), 1):
        comma = "," if number < len(parameters) else ""
        code = js_literal(param.value) if param.fixed else "undefined"
        lines.append(f"  {js_name(name)}: {code}{comma}{'' if param.fixed else _hint(param, templates)}")
    if parameters:
        lines.append("};")
    conditions = []
    if "value" in open_ and event.send.name == "Purchase":
        conditions.append("params.value !== undefined")
    elif "value" in open_:
        lines.append("if (params.value === undefined) delete params.currency;")
    arguments = ["params"]
    if event.shares_id:
        lines.append(f"var eventID = undefined;{_remark(_id_source(event, templates))}")
        conditions.append("eventID")
        arguments.append("{ eventID: String(eventID) }")
    call = fbq_call(event, pixel, *arguments)
    lines.append(f"if ({' && '.join(conditions)}) {call}" if conditions else call)
    advice = js_comment([_("Replace each undefined with the real value. What stays undefined is not sent.")])
    body = "".join(f"  {line}\n" for line in lines)
    return f"{advice}\n(function () {{\n{body}}})();\n"


def usage_code(plan: Plan, event: Event, trigger: Trigger, templates: Templates) -> str:
    """Writes what the site runs on success, for a trigger that carries data."""
    _ = templates.language.gettext
    if trigger.name == "code":
        code = _track_call(plan, event, templates)
    else:
        code = _report(trigger, _signal_data(plan, event, trigger, templates))
    if is_outcome(event):
        lines = [_("Run this once the success is confirmed, never on the click or the submit.")]
    else:
        lines = [_("Run this when the action has happened, and not before.")]
    if re.search(r"(: |\[)undefined\b", code):
        lines.append(_("Replace each undefined with the real value. What stays undefined is not sent."))
    return f"{js_comment(lines)}\n{code}\n"


def _track_call(plan: Plan, event: Event, templates: Templates) -> str:
    values = [Entry(name, hint=_hint(param, templates)) for name, param in _supplied(plan, event).items()]
    options = [Entry("eventID", hint=_remark(_id_source(event, templates)))] if event.shares_id else []
    options += [
        Entry(f"match.{name}", hint=_detail_hint(templates))
        for name, source in _details(event).items()
        if not source.field
    ]
    arguments = [js_literal(event.key)]
    arguments += [data_code(values)] if values or options else []
    arguments += [data_code(options)] if options else []
    return f"window.pixelplan.track({', '.join(arguments)});"


def _signal_data(plan: Plan, event: Event, trigger: Trigger, templates: Templates) -> list[Entry]:
    _ = templates.language.gettext
    entries = [
        Entry(condition.path, hint=_remark(_("Any value. Without one, nothing counts")))
        if "*" in condition.values
        else Entry(condition.path, js_literal(condition.values[0]), _other_values(condition))
        for condition in trigger.where
    ]
    entries += [
        Entry(param.path or name, hint=_hint(param, templates, at_path=True))
        for name, param in _supplied(plan, event).items()
    ]
    if event.value and event.value.currency_path:
        entries.append(Entry(event.value.currency_path, hint=_remark(plan.currency or "")))
    if event.shares_id:
        path = event.server.path if event.server else None
        entries.append(Entry(path or "event_id", hint=_remark(_id_source(event, templates))))
    paths = filter(None, (source.path for source in _details(event).values()))
    return entries + [Entry(path, hint=_detail_hint(templates)) for path in paths]


def _report(trigger: Trigger, entries: list[Entry]) -> str:
    name = js_literal(trigger.arguments[0])
    if trigger.name == "datalayer":
        push = data_code([Entry("event", name), *entries])
        return f"window.dataLayer = window.dataLayer || [];\nwindow.dataLayer.push({push});"
    detail = f", {{ detail: {data_code(entries)} }}" if entries else ""
    return f"document.dispatchEvent(new CustomEvent({name}{detail}));"


def _supplied(plan: Plan, event: Event) -> dict[str, Param]:
    """Lists the run-time values that the site's code hands over."""
    return {name: param for name, param in plan.run_time_parameters(event).items() if not param.from_page}


def _details(event: Event) -> dict[str, MatchSource]:
    return event.match.details if event.match and event.in_browser else {}


def _other_values(condition: Condition) -> str:
    return _remark(" | ".join(condition.values)) if condition.values[1:] else ""


def _detail_hint(templates: Templates) -> str:
    _ = templates.language.gettext
    return _remark(_("Plain text. It is hashed after a yes"))


def _hint(param: Param, templates: Templates, *, at_path: bool = False) -> str:
    _ = templates.language.gettext
    kinds = {"text": _("a text"), "number": _("a number"), "boolean": "true | false", "list": _("a list")}
    if at_path and "*" in (param.path or ""):
        kinds["list"] = _("a text, in each item of the list")
    text = " | ".join(param.one_of) or kinds[param.type]
    if param.from_page:
        text = _(PAGE_FACT_LABELS[param.from_page])
    if param.from_query:
        text = _("%(what)s, read from %(name)s in the page's address", what=text, name=param.from_query)
    return _remark(_("%(what)s (optional)", what=text) if param.optional else text)


def _id_source(event: Event, templates: Templates) -> str:
    _ = templates.language.gettext
    if event.server and event.server.event_id != event.server.path:
        return event.server.event_id
    return _("The id that the server sends with this event")


def _remark(text: str) -> str:
    return f" {js_remark(text)}"
