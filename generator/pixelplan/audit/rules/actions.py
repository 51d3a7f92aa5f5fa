"""Compares what the accepting visitor did with the hits that came of it."""

from collections.abc import Iterator

from pixelplan.audit.pages import page_triggers
from pixelplan.audit.rules.rule import SiteFault, SiteRule
from pixelplan.audit.seen import Attempt, SeenSite
from pixelplan.audit.targets import is_visible
from pixelplan.verify.verdict import ActionResult

_STEPS = (
    "option --submit\nplan events.quote.audit: {steps: [{fill: '#email', with: test@shop.example}, %s]}\n"
)
_BY_CODE = "plan events.trial: {send: StartTrial, when: code, source: The app, means: A trial began.}\n"

ACTION_NOT_COUNTED = SiteRule(
    "action-not-counted",
    "error",
    "advice",
    "An action was done and sent nothing",
    reason="The audit opened the action's page, tapped its link or did its steps, with consent, and no hit "
    "came. The action's snippet may be missing, or the form may have refused the test.",
    fix="Do it yourself with ?pixelplan_debug=1 in the address. The browser's console then says why.",
    bad="/: [wrapper alone] [banner] [phone link]\n",
    good="/: [block] [banner] [phone link]\n",
)
COUNTED_WITHOUT_ACTION = SiteRule(
    "counted-without-action",
    "error",
    "advice",
    "An action is counted though nobody did it",
    reason="A hit came for an action that takes a form or a tap, while the visitor only looked at the page. "
    "Each such visit is a false conversion.",
    fix="Look for other code that sends this event when the page loads, and remove it.",
    bad="/quote: [block] [banner] [form 412] [Lead on load]\n",
    good="/quote: [block] [banner] [form 412]\n",
)
COUNTED_ON_LOAD = SiteRule(
    "counted-on-load",
    "warning",
    "advice",
    "An action is counted when a page is only opened",
    reason="A hit came for an action that the site's own code or markup reports, while the visitor only "
    "looked at the page. The hit is judged like any other. But the audit cannot tell whether it was earned, "
    "so the action is not seen.",
    fix="Unless opening that page is the action, have the site report it only after the success.",
    bad=f"{_BY_CODE}/: [block] [banner] [phone link] [call of track on load]\n",
    good=_BY_CODE,
)
STEP_FAILED = SiteRule(
    "step-failed",
    "error",
    "advice",
    "A step of the audit could not be done",
    reason="A selector under `audit.steps` finds nothing that can be worked, so the form has changed or is "
    "broken. Or a staging page would have sent the form to the live site.",
    fix="Look at the screenshot, and mend the form or the action's audit.steps.",
    bad=_STEPS % "{click: '#next'}",
    good=_STEPS % "{click: '#send'}",
)

_DONE = {"visit": "Its page was opened", "tap": "It was tapped", "steps": "Its steps were done"}


def action_faults(action: ActionResult, seen: SeenSite, fingerprint: str) -> Iterator[SiteFault]:
    event, keys = action.event, (action.event.key,)
    for attempt in (attempt for attempt in seen.attempts if attempt.event.key == event.key):
        hits = [hit for hit in action.hits if attempt.how != "steps" or attempt.covers(hit.time)]
        if attempt.failure:
            yield STEP_FAILED.fault(attempt.page, f"{event.key}: {attempt.failure}", keys)
        elif not hits and not seen.library_failed and _must_count(attempt, fingerprint):
            message = f"{event.key} sent no {event.send.name}. {_DONE[attempt.how]}, with consent."
            yield ACTION_NOT_COUNTED.fault(attempt.page, message, keys)
    if not event.in_browser or page_triggers(event):
        return
    # The site's own signal may rightly come with a page, and a planned click may be the banner's.
    is_sure = all(is_visible(trigger) and trigger.name != "click" for trigger in event.when)
    for hit in action.hits:
        if not hit.could_be and not any(one.covers(hit.time) for one in seen.attempts if one.how != "visit"):
            message = f"{event.send.name} ({event.key}) was sent, though the visitor had done nothing."
            yield (COUNTED_WITHOUT_ACTION if is_sure else COUNTED_ON_LOAD).fault(hit.page, message, keys)


def _must_count(attempt: Attempt, fingerprint: str) -> bool:
    """Says whether a hit is owed. Where the block or the gate is at fault, other rules say so."""
    event, page = attempt.event, attempt.page
    if not (page.gate_is_open and page.block and page.block.fingerprint == fingerprint):
        return False
    # The block holds these back without the id or the amount that only the real action brings.
    value = event.value
    lacks_amount = event.send.name == "Purchase" and not (value and (value.amount or value.from_query))
    is_complete = attempt.how == "steps" or not (event.shares_id or lacks_amount)
    return event.in_browser and is_complete and not page.blocked_by_policy
