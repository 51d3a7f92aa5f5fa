"""The Tag Manager section of the Install page."""

from pixelplan.plan.model import Plan
from pixelplan.render.browser.scripts import queue_stub, script_tag
from pixelplan.render.escape.pages import PageText
from pixelplan.render.gtm.tags import FOLDER, tags
from pixelplan.render.templates import Templates


def gtm_section(plan: Plan, kit: Templates) -> PageText:
    stub = script_tag(plan, queue_stub()) if site_calls_pixelplan(plan) else None
    return kit.page("pages/handoff/gtm.md.j2", plan=plan, tags=tags(plan), folder=FOLDER, stub=stub)


def site_calls_pixelplan(plan: Plan) -> bool:
    """Then the site needs the stub wherever the browser code is loaded late."""
    return plan.consent.platform == "manual" or any(e.has_trigger("code") for e in plan.browser_events)
