"""Gathers what the "Try it" panels need: the real wrapper, imitations, and a scene for each trigger."""

import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, urlencode

from pixelplan.catalog.triggers.kind import TriggerKind
from pixelplan.plan.addresses import path_matches
from pixelplan.plan.event import Event, Param, Trigger
from pixelplan.plan.model import Plan
from pixelplan.render.browser.scripts import wrapper_script
from pixelplan.render.i18n.language import Language
from pixelplan.render.templates import Templates

_BASE = "vendors/base.js"
_EXAMPLES = {"text": "example", "number": 25, "boolean": True, "list": ["example"]}


def rehearsal_script(plan: Plan, templates: Templates) -> bytes:
    """Writes the script that the panels load.

    Code travels in it as strings, so the page itself never runs it. It is no JSON, so it loads from disk.
    """
    kinds = {when.name: when.kind for event in plan.browser_events for when in event.browser_triggers}
    rehearsal = {
        "stage": _frame_code(plan.consent.platform, kinds, templates),
        "wrapper": wrapper_script(plan, templates),
        "platform": plan.consent.platform,
        # The imitation knows its vendor's own categories. It is told only a name that the site chose.
        "category": None if plan.consent.category_is_default else plan.consent.category,
        "scenes": {
            event.key: [_scene(plan, event, trigger) for trigger in event.browser_triggers]
            for event in plan.browser_events
        },
        "texts": _texts(templates.language),
        "failures": {name: _failures(kind, templates.language) for name, kind in kinds.items()},
    }
    return f"window.pixelplanRehearsal = {json.dumps(rehearsal)};\n".encode()


def _frame_code(platform: str, triggers: Iterable[str], templates: Templates) -> str:
    """Joins the imitations of this platform and these triggers with the code that plays them."""
    sources = templates.site_files("rehearsal")
    used = [f"vendors/consent/{platform}.js", *(f"vendors/triggers/{name}.js" for name in triggers)]
    # These follow the imitations, so that a project's own file there can replace any of them.
    shared = [name for name in sources if re.fullmatch(r"vendors/[^/]+\.js", name) and name != _BASE]
    return "\n".join(sources[name].decode() for name in (_BASE, *used, *shared, "frame.js"))


def _failures(kind: TriggerKind, language: Language) -> dict[str, str]:
    return {title: language.gettext(text) for title, text in kind.failures.items()}


def _scene(plan: Plan, event: Event, trigger: Trigger) -> dict[str, Any]:
    open_params = plan.run_time_parameters(event)
    query = {param.from_query: _in_query(param) for param in open_params.values() if param.from_query}
    if event.server and event.server.from_query:
        query[event.server.from_query] = "example-1"
    is_page = trigger.kind.argument == "path"
    elsewhere = next((path for path in ("/", "/start") if not path_matches(path, plan.no_pixel_on)), "/")
    if is_page and path_matches(elsewhere, trigger.arguments):
        elsewhere = "/start"

    def address(glob: str, query: dict[str, str]) -> str:
        host, path = plan.hosts[0].replace("*", "www"), quote(glob.replace("*", "x"), safe="/%")
        return f"https://{host}{path}?{urlencode({**query, 'pixelplan_debug': 1})}"

    return {
        "trigger": trigger.name,
        "argument": trigger.matched_arguments[0] if trigger.arguments else trigger.kind.ids.example,
        "within": trigger.within,
        "data": {name: _example(param) for name, param in open_params.items() if not param.from_query},
        "start": address(elsewhere, {}) if is_page else address((*event.on_pages, elsewhere)[0], query),
        "arrival": address(trigger.arguments[0], query) if is_page else None,
    }


def _example(param: Param) -> object:
    return param.one_of[0] if param.one_of else _EXAMPLES[param.type]


def _in_query(param: Param) -> str:
    return {"boolean": "true", "list": "example"}.get(param.type) or str(_example(param))


def _texts(language: Language) -> dict[str, str]:
    """Words the frame's own notices, and then the reasons that the wrapper's debug lines give."""
    _ = language.gettext
    return {
        "received": _("Meta receives"),
        "nothing": _("Nothing is sent"),
        "played": _("Played:"),
        "withheld": _("The action is withheld:"),
        "still-shut": _("The gate stays shut: this banner has no category of the name that the plan gives."),
        "quiet-accept": _("The gate is open. This page view needs no further event."),
        "quiet-refuse": _("The gate is shut."),
        "quiet-withdraw": _("The gate is shut."),
        "quiet-fail": _("No success was reported."),
        "quiet-succeed": _("The rehearsal cannot imitate this signal. Test it on the real site."),
        "no-consent": _("There is no consent for marketing."),
        "consent-unknown": _("The banner has not reported yet, so the action waits in the page's memory."),
        "duplicate": _("It repeats a success that was already counted."),
        "no-event-id": _("The signal has no event ID, which the server's copy needs."),
        "no-value": _("The signal has no amount."),
        "no-pixel-page": _("The plan allows no pixel on this page."),
        "other-page": _("The plan does not count it on this page."),
    }
