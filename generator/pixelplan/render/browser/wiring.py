"""Writes the statements that hand a plan's settings and actions to the browser code."""

from collections.abc import Mapping
from dataclasses import dataclass

from pixelplan.plan.event import Event, Param, Trigger
from pixelplan.plan.model import Plan
from pixelplan.render.browser.runtime import check_function, platform_function, trigger_function
from pixelplan.render.escape.javascript import js_literal, js_object

_ARGUMENT_KEYS = {
    "name": "names",
    "selector": "selectors",
    "path": "paths",
    "form_id": "forms",
    "booking_type": "forms",
}


@dataclass(frozen=True)
class Statement:
    code: str
    needs: tuple[str, ...]
    """The functions that it takes from `runtime`."""


def wrapper_statement(plan: Plan, labels: Mapping[str, str]) -> Statement:
    """Writes the call that starts the wrapper.

    `labels` are what `status()` reports about the code. They do not change what it does.
    """
    settings = {
        **labels,
        "pixel": plan.pixel,
        "hosts": plan.hosts,
        "stagingPixel": plan.staging and plan.staging.pixel,
        "stagingHosts": plan.staging and plan.staging.hosts,
        "noPixelOn": plan.no_pixel_on,
        "strip": plan.personal_data_in_url == "strip",
        "singlePageApp": plan.single_page_app,
        "honourGpc": plan.consent.honour_gpc,
        "category": plan.consent.category,
    }
    parts = {"consent": platform_function(plan.consent.platform), "library": _library(plan)}
    keys = js_literal([event.key for event in plan.browser_events])
    members = {**_literals(settings), **{key: f"runtime.{name}" for key, name in parts.items()}, "keys": keys}
    if plan.consent.limited_data_use and not plan.shares_fbq:
        members["beforeInit"] = "function (fbq) { fbq('dataProcessingOptions', ['LDU'], 0, 0); }"
    return Statement(f"runtime.startGate({_block(members)});\n", ("startGate", *parts.values()))


def event_statement(plan: Plan, event: Event) -> Statement:
    parameters = plan.parameters(event)
    open_ = plan.run_time_parameters(event)
    watched = [trigger for trigger in event.browser_triggers if trigger.kind.has_adapter]
    members = _literals({"type": "event", "pixel": plan.pixel, "key": event.key})
    members["when"] = f"[{', '.join(map(_trigger, watched))}]"
    members |= _literals(
        {
            "onPages": event.on_pages,
            "params": {name: param.value for name, param in parameters.items() if param.fixed},
            "needsValue": event.send.name == "Purchase",
            "needsId": event.shares_id,
            "idQuery": event.server and event.server.from_query,
        }
    )
    needs = [trigger_function(trigger.name) for trigger in watched]
    if open_:
        members["accepts"] = js_object({name: _rule(param) for name, param in open_.items()})
        reader = "runTimeAmount" if "value" in open_ else "runTimeValues"
        members["values"] = f"runtime.{reader}"
        needs += [reader, *map(_check, open_.values())]
    members["send"] = _sender(plan, event)
    return Statement(f"window.pixelplan.q.push({_block(members)});\n", tuple(needs))


def fbq_call(event: Event, only_to: str | None, *arguments: str) -> str:
    """Writes the `fbq` call that sends an action's event.

    `only_to` is the pixel, if the call is for one alone. It and the arguments are JavaScript.
    """
    command = "track" + ("Single" if only_to else "") + ("Custom" if event.send.custom else "")
    target = [only_to] if only_to else []
    return f"fbq({', '.join([js_literal(command), *target, js_literal(event.send.name), *arguments])});"


def _sender(plan: Plan, event: Event) -> str:
    to_all, to_one = (fbq_call(event, pixel, "params", "options") for pixel in (None, "pixel"))
    if plan.other_pixels:
        return f"function (fbq, params, options, pixel) {{ {to_one} }}"
    if plan.base_code == "existing" and plan.staging:
        # A staging copy of the site often still starts the live pixel.
        live = f"if (pixel === {js_literal(plan.pixel)}) {to_all}"
        return f"function (fbq, params, options, pixel) {{\n    {live}\n    else {to_one}\n  }}"
    return f"function (fbq, params, options) {{ {to_all} }}"


def _library(plan: Plan) -> str:
    if plan.base_code == "existing":
        return "existingLibrary"
    return "sharedLibrary" if plan.other_pixels else "ownLibrary"


def _trigger(trigger: Trigger) -> str:
    key = _ARGUMENT_KEYS.get(trigger.kind.argument or "", "")
    options = _literals({key: trigger.matched_arguments, "within": trigger.within, "origins": trigger.origin})
    return js_object({"watch": f"runtime.{trigger_function(trigger.name)}", **options})


def _check(param: Param) -> str:
    return check_function("one_of" if param.one_of else param.type)


def _rule(param: Param) -> str:
    options = _literals({"oneOf": param.one_of, "query": param.from_query, "optional": param.optional})
    return js_object({"check": f"runtime.{_check(param)}", **options})


def _literals(settings: Mapping[str, object]) -> dict[str, str]:
    """Writes settings as JavaScript, and leaves out those that are off or empty."""
    return {name: js_literal(value) for name, value in settings.items() if value}


def _block(members: dict[str, str]) -> str:
    return "{\n" + ",\n".join(f"  {name}: {code}" for name, code in members.items()) + "\n}"
