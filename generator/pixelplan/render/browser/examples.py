"""Writes code for the site's developer to adapt: the plain call, and how to report a success."""

from pixelplan.plan.event import Event, Param, Trigger
from pixelplan.plan.model import Plan
from pixelplan.render.browser.wiring import fbq_call
from pixelplan.render.escape.javascript import js_comment, js_literal, js_name, js_object, js_remark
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
    entries = [
        (js_name(name), "undefined", _hint(param, templates))
        for name, param in plan.run_time_parameters(event).items()
    ]
    id_hint = _remark(_id_source(event, templates))
    lines = [_("Run this once the success is confirmed, never on the click or the submit.")]
    if entries or event.shares_id:
        lines.append(_("Replace each undefined with the real value. What stays undefined is not sent."))
    if trigger.name == "code":
        options = [("eventID", "undefined", id_hint)] if event.shares_id else []
        arguments = [js_literal(event.key)]
        arguments += [_object(entries)] if entries or options else []
        arguments += [_object(options)] if options else []
        return f"{js_comment(lines)}\nwindow.pixelplan.track({', '.join(arguments)});\n"

    name = js_literal(trigger.arguments[0])
    entries += [("event_id", "undefined", id_hint)] if event.shares_id else []
    if trigger.name == "datalayer":
        push = f"window.dataLayer.push({_object([('event', name, ''), *entries])});"
        return f"{js_comment(lines)}\nwindow.dataLayer = window.dataLayer || [];\n{push}\n"
    detail = f", {{ detail: {_object(entries)} }}" if entries else ""
    return f"{js_comment(lines)}\ndocument.dispatchEvent(new CustomEvent({name}{detail}));\n"


def _object(entries: list[tuple[str, str, str]]) -> str:
    if not any(hint for _name, _code, hint in entries):
        return js_object({name: code for name, code, _hint in entries})
    lines = [
        f"  {name}: {code}{',' if number < len(entries) else ''}{hint}\n"
        for number, (name, code, hint) in enumerate(entries, 1)
    ]
    return "{\n" + "".join(lines) + "}"


def _hint(param: Param, templates: Templates) -> str:
    _ = templates.language.gettext
    kinds = {"text": _("a text"), "number": _("a number"), "boolean": "true | false", "list": _("a list")}
    text = " | ".join(param.one_of) or kinds[param.type]
    if param.from_query:
        text = _("%(what)s, read from %(name)s in the page's address", what=text, name=param.from_query)
    return _remark(_("%(what)s (optional)", what=text) if param.optional else text)


def _id_source(event: Event, templates: Templates) -> str:
    _ = templates.language.gettext
    return event.server.event_id if event.server else _("The id that the server sends with this event")


def _remark(text: str) -> str:
    return f" {js_remark(text)}"
