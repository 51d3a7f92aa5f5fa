"""Does an action by the plan's `audit.steps`. Nothing else in the audit sends a form."""

import asyncio

from playwright.async_api import Error, Locator

from pixelplan.audit.options import Options
from pixelplan.audit.tab import Tab, passing_over_a_dead_frame, until
from pixelplan.plan.audit import Step
from pixelplan.plan.event import Event
from pixelplan.plan.model import Plan

_FILLING_SECONDS = 3
"""Spam filters drop a form that is sent sooner."""
_STEP_SECONDS = 8


async def do_steps(tab: Tab, plan: Plan, event: Event, options: Options) -> str | None:
    """Says which step could not be done, if any."""
    await asyncio.sleep(_FILLING_SECONDS)
    for number, step in enumerate(event.audit.steps, 1):
        if problem := await _do(tab, plan, step, options):
            return f"Step {number} ({step.verb}: {step.selector}) {problem}."
    return None


async def _do(tab: Tab, plan: Plan, step: Step, options: Options) -> str | None:
    element = await until(lambda: _find(tab, step), _STEP_SECONDS)
    if not options.may_submit(plan, tab.address):
        return "was left out, since the steps before it have left the staging site"
    if element is None:
        return "found nothing to work on"
    timeout = _STEP_SECONDS * 1000
    try:
        match step.verb:
            case "fill":
                await element.fill(step.text or "", timeout=timeout)
            case "select":
                await element.select_option(step.text, force=True, timeout=timeout)
            case "check":
                await element.evaluate("box => (box.control ?? box).checked || box.click()", timeout=timeout)
            case "click":
                await element.click(timeout=timeout)
    except Error:
        return "could not be done: the element is covered, disabled or of another kind, or lacks that choice"
    return None


async def _find(tab: Tab, step: Step) -> Locator | None:
    # Themes hide a box or a list, and draw their own in its place.
    filters = ("visible=true", "nth=0") if step.verb in ("check", "select") else ("visible=true",)
    for only in filters:
        for frame in tab.frames:
            async with passing_over_a_dead_frame():
                if await (found := frame.locator(f"css={step.selector}").locator(only)).count():
                    return found.first
    return None
