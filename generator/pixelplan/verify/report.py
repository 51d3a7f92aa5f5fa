"""Writes a verdict as text for a tester, and as JSON or findings for a program."""

import datetime
import json
from collections.abc import Iterator

from pixelplan.diagnostics.finding import Finding
from pixelplan.plan.model import Plan
from pixelplan.verify.attribution import STATUS_WORDS
from pixelplan.verify.faults import Fault
from pixelplan.verify.verdict import ActionResult, Verdict

_STATUS = {
    "passed": "passed",
    "failed": "FAILED",
    "ambiguous": "cannot be told apart",
    "not_seen": "not seen",
    "not_in_browser": "not sent by the browser",
    "not_live": "not live",
}
_HITS_SHOWN = 5


def as_json(report: object) -> str:
    return json.dumps(report, indent=2, default=lambda time: time.isoformat(timespec="milliseconds"))


def as_data(verdict: Verdict) -> dict[str, object]:
    return {
        "client": verdict.plan.slug,
        "consent": verdict.consent,
        "verdict": "failed" if verdict.failed else "passed",
        "goal_unseen": goal_unseen(verdict),
        "requests": verdict.requests,
        "hits": verdict.hits,
        "page_views": verdict.page_views,
        "actions": [
            {
                "key": action.event.key,
                "title": action.event.title,
                "name": action.event.send.name,
                "status": action.status,
                "plan_status": action.event.status,
                "count": action.count,
                "expected": action.expected,
                "hits": [vars(hit) for hit in action.hits],
            }
            for action in verdict.actions
        ],
        "findings": [vars(fault) for fault in verdict.faults],
    }


def as_lines(verdict: Verdict) -> Iterator[str]:
    yield f"{verdict.plan.client}, consent {verdict.consent}"
    yield (
        f"{some(verdict.requests, 'request')}, {some(verdict.hits, 'hit')}, "
        f"{some(verdict.page_views, 'PageView')} on the plan's pixel"
    )
    yield ""
    yield from action_lines(verdict)
    yield ""
    for fault in verdict.faults:
        yield from _fault_lines(fault)
    yield conclusion(verdict)


def action_lines(verdict: Verdict) -> Iterator[str]:
    """Writes the table of actions, each with its first hits."""
    rows = [
        ("Action", "Sent as", "Hits", "Result"),
        *(_row(verdict.plan, action) for action in verdict.actions),
    ]
    widths = [max(len(row[column]) for row in rows) for column in range(4)]
    for row, action in zip(rows, (None, *verdict.actions), strict=True):
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        if action:
            yield from _hit_lines(action)


def goal_unseen(verdict: Verdict) -> bool:
    """Says whether the recording could have shown the plan's goal, and has no hit for it."""
    goal = next((action for action in verdict.actions if action.event.key == verdict.plan.goal), None)
    if verdict.consent != "granted" or goal is None or not goal.event.in_browser:
        return False
    return not goal.hits or goal.status == "not_seen"


def as_findings(verdict: Verdict, file: str) -> Iterator[Finding]:
    """Turns faults into findings. A recording's lines mean nothing, so the message has the time and page."""
    if goal_unseen(verdict):  # Nobody reads the log of a run that passed, but annotations are shown.
        fix = "Record again, and do that action."
        yield Finding("goal-unseen", "warning", file, 1, 1, _goal_sentence(verdict), fix)
    for fault in verdict.faults:
        where = _where(fault.time, fault.page)
        message = f"{fault.message} At: {where}." if where else fault.message
        yield Finding(fault.rule, fault.severity, file, 1, 1, message, fault.fix)


def some(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _where(time: datetime.datetime | None, page: str | None) -> str:
    return "  ".join(filter(None, (time.strftime("%H:%M:%S %Z") if time else None, page)))


def _row(plan: Plan, action: ActionResult) -> tuple[str, ...]:
    count = f"{action.count}" if action.count == len(action.hits) else f"{action.count} to {len(action.hits)}"
    result = _STATUS[action.status]
    if not action.event.is_live:
        result += f" ({STATUS_WORDS[action.event.status]})"
    elif action.status == "not_in_browser" and plan.mirrors(action.event):
        result = "only announced to Google's tools"
    if action.expected is not None:
        result += f" (expected {action.expected})"
    return (
        action.event.key,
        action.event.send.name or "-",
        "-" if action.status == "not_in_browser" or not action.event.is_live else count,
        result,
    )


def _hit_lines(action: ActionResult) -> Iterator[str]:
    for hit in action.hits[:_HITS_SHOWN]:
        details = (f"match.{name}" for name in hit.match)
        carried = ", ".join([*hit.parameters, *details, *(["an event id"] if hit.has_event_id else [])])
        yield f"    {_where(hit.time, hit.page)}" + (f"  with {carried}" if carried else "")
    if len(action.hits) > _HITS_SHOWN:
        yield f"    and {len(action.hits) - _HITS_SHOWN:,} more"


def _fault_lines(fault: Fault) -> Iterator[str]:
    """Writes one fault, and an empty line after it."""
    yield f"{fault.severity}: {fault.message} [{fault.rule}]"
    if where := _where(fault.time, fault.page):
        yield f"  at: {where}" + (f"  ({fault.count:,} times)" if fault.count > 1 else "")
    yield f"  fix: {fault.fix}"
    yield ""


def _goal_sentence(verdict: Verdict) -> str:
    return f"The goal, {verdict.plan.goal}, was never seen, so nothing shows that it is counted."


def conclusion(verdict: Verdict) -> str:
    """Sums the verdict up in the report's last line."""
    errors = sum(fault.severity == "error" for fault in verdict.faults)
    warnings = len(verdict.faults) - errors
    tail = f", {some(warnings, 'warning')}." if warnings else "."
    if errors:
        sentence = f"Failed: {some(errors, 'error')}{tail}"
    elif verdict.consent != "granted":
        sentence = "No request went to Meta."
    else:
        sentence = f"No errors in what was recorded{tail}"
    unseen = [action.event.key for action in verdict.actions if action.status == "not_seen"]
    if goal_unseen(verdict):
        sentence = f"{_goal_sentence(verdict)} {sentence}"
        unseen = [key for key in unseen if key != verdict.plan.goal]
    if unseen and verdict.consent == "granted":
        sentence += f" Not seen, and so not checked: {', '.join(unseen)}."
    return sentence
