"""Makes the Custom HTML tags that a plan needs, and the steps to install them. They hold the pages' code."""

from dataclasses import dataclass
from typing import Literal

from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan
from pixelplan.render.browser.scripts import (
    queue_stub,
    script_tag,
    site_calls_pixelplan,
    tag_manager_script_tag,
    wired_snippet,
    wrapper_script,
)
from pixelplan.render.escape.gtm import inert_script
from pixelplan.render.escape.javascript import js_literal
from pixelplan.render.escape.pages import PageText
from pixelplan.render.templates import Templates

# Tag Manager matches by name when a newer file is imported, so names are never translated.
FOLDER = "pixelplan"
GATE = "pixelplan - Consent gate"
PUSH_NUMBER = "pixelplan - Push number"
THIS_PUSH = "pixelplan - This push"


@dataclass(frozen=True)
class Tag:
    name: str
    role: Literal["gate", "listener", "push"]
    event: Event | None = None
    pushes: tuple[str, ...] = ()
    """The data layer events that fire it. A tag with none fires once on every page."""


def tags(plan: Plan) -> list[Tag]:
    found = [Tag(GATE, "gate")]
    for event in plan.browser_events:
        triggers = event.browser_triggers
        if any(trigger.name != "datalayer" for trigger in triggers):
            found.append(Tag(f"pixelplan - {event.key}", "listener", event))
        pushes = [name for trigger in triggers if trigger.name == "datalayer" for name in trigger.arguments]
        if pushes:
            found.append(Tag(f"pixelplan - {event.key} - data layer", "push", event, tuple(pushes)))
    return found


def gtm_section(plan: Plan, templates: Templates) -> PageText:
    """Writes the Tag Manager section of the Install page."""
    stub = script_tag(plan, queue_stub(templates)) if site_calls_pixelplan(plan) else None
    return templates.page("pages/handoff/gtm.md.j2", plan=plan, tags=tags(plan), folder=FOLDER, stub=stub)


def tag_html(plan: Plan, tag: Tag, templates: Templates) -> str:
    if tag.event is None:
        js = inert_script(wrapper_script(plan, templates))
        if any(event.has_trigger("datalayer") for event in plan.browser_events):
            js += templates.code("snippets/gtm/early_pushes.js.j2")
        return tag_manager_script_tag(plan, js)
    js = inert_script(wired_snippet(plan, _without_data_layer(tag.event), templates))
    if tag.role == "push":
        js += templates.code(
            "snippets/gtm/track_push.js.j2", key=js_literal(tag.event.key), push=_use(THIS_PUSH)
        )
    return tag_manager_script_tag(plan, js)


def this_push_script(templates: Templates) -> str:
    return templates.code("snippets/gtm/this_push.js.j2", push_number=_use(PUSH_NUMBER))


def _use(variable: str) -> str:
    return "{{" + variable + "}}"


def _without_data_layer(event: Event) -> Event:
    """Turns an action's `datalayer` triggers into `code`.

    Tag Manager watches the data layer itself, and its tag reports the push as the site's code would.
    """
    as_code = {"name": "code", "arguments": ()}
    when = (when.model_copy(update=as_code) if when.name == "datalayer" else when for when in event.when)
    return event.model_copy(update={"when": tuple(dict.fromkeys(when))})
