"""Writes an audit as text for a person, and as data for a program."""

from collections.abc import Iterator

from pixelplan.audit.rules.rule import SiteFault
from pixelplan.audit.verdict import Audit
from pixelplan.diagnostics.finding import Finding
from pixelplan.verify import report

_INSTALLED = {
    "current": "The installed block is current.",
    "outdated": "The installed block is outdated: paste it again.",
    "other": "The site runs other pixel code, and not this plan's block.",
    "none": "No block is installed.",
    None: "What is installed could not be seen.",
}
_PAGES_SHOWN = 3


def as_data(audit: Audit) -> dict[str, object]:
    return report.as_data(audit.verdict) | {
        "verdict": audit.result,
        "installed": audit.installed,
        "site": audit.site,
        "pages": _pages_seen(audit),
        "other_forms": [{"form": form, "page": page} for form, page in audit.other_forms.items()],
    }


def as_lines(audit: Audit) -> Iterator[str]:
    yield f"{audit.hits.plan.client}: {summary(audit)}"
    if pages := _pages_seen(audit):
        yield f"{_INSTALLED[audit.installed]} Pages seen: {', '.join(pages)}"
        yield ""
        yield from report.action_lines(audit.verdict)
    yield ""
    for fault in audit.faults:
        yield f"{fault.severity}: {fault.message} [{fault.rule}]"
        if fault.page:
            yield f"  at: {_where(fault)}"
        yield f"  fix: {fault.fix}"
        if fault.screenshot:
            yield f"  screenshot: {fault.screenshot}"
        yield ""
    if pages:
        yield from _remarks(audit)


def summary(audit: Audit) -> str:
    """Sums the audit up in words that name nothing of the client. An unseen goal comes before a pass."""
    errors = sum(fault.severity == "error" for fault in audit.faults)
    unseen = sum(action.status == "not_seen" for action in audit.hits.actions)
    if audit.result == "unreachable":
        return "unreachable."
    parts = [f"FAILED, {report.some(errors, 'error')}" if errors else "no errors in what was seen"]
    if warnings := len(audit.faults) - errors:
        parts.append(report.some(warnings, "warning"))
    if unseen:
        parts.append(f"{report.some(unseen, 'action')} not seen")
    goal = "the goal was not seen; " if report.goal_unseen(audit.verdict) and not errors else ""
    return f"{goal}{', '.join(parts)}."


def as_findings(audit: Audit, file: str) -> Iterator[Finding]:
    for fault in audit.faults:
        message = f"{fault.message} At: {_where(fault)}." if fault.page else fault.message
        yield Finding(fault.rule, fault.severity, file, 1, 1, message, fault.fix)


def _pages_seen(audit: Audit) -> list[str]:
    return list(dict.fromkeys(page.name for page in audit.visits.accepting.open_pages))


def _where(fault: SiteFault) -> str:
    pages = [fault.page or "", *fault.other_pages]
    more = f" and {len(pages) - _PAGES_SHOWN} more" if pages[_PAGES_SHOWN:] else ""
    return ", ".join(pages[:_PAGES_SHOWN]) + more


def _remarks(audit: Audit) -> Iterator[str]:
    if unseen := [action.event for action in audit.hits.actions if action.status == "not_seen"]:
        yield "Not seen, and so not checked:"
        yield from (f"  {event.key}: {audit.why_not_seen(event)}" for event in unseen)
        yield ""
    if audit.other_forms:
        yield "Forms that no trigger names. Make sure that an action stands for each:"
        yield from (f"  {form}, on {page}" for form, page in audit.other_forms.items())
        yield ""
