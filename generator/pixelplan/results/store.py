"""Records the result of an audit or of a recording in plans/checks/."""

import datetime
import re
from collections import Counter
from pathlib import Path
from typing import cast, get_args

import yaml

from pixelplan.approvals.replace import lock_on, replace_file
from pixelplan.plan.project import Project
from pixelplan.results.reading import read_checks
from pixelplan.results.record import (
    FINGERPRINT,
    FORMAT,
    ActionStatus,
    Check,
    CheckFile,
    Installed,
    Result,
    Site,
)
from pixelplan.verify.verdict import ActionResult, Verdict

_HEADER = """\
# Written by `pixelplan audit --record` and `pixelplan verify --record`, and read by `pixelplan status`.
# It holds the latest check of each kind, oldest first. Keep it with the plan.
"""
# Rules of `audit`, which lies above this package. They tell whether it did an action, whatever the hits say.
_TRIED, _NOT_TRIED = {"step-failed", "action-not-counted"}, "counted-without-action"


def record_audit(
    project: Project,
    verdict: Verdict,
    *,
    result: Result,
    site: Site,
    installed: Installed | None,
    seen_fingerprint: str | None,
    planned_fingerprint: str,
) -> Path:
    """Stores an audit and returns its file. Raises InvalidPlansError if the present file cannot be read."""
    # The site's own script supplies it, so it could be any text.
    is_ours = installed in ("current", "outdated") and re.fullmatch(FINGERPRINT, seen_fingerprint or "")
    check = Check(
        date=datetime.date.today(),
        by="audit",
        site=site,
        result=result,
        planned_fingerprint=planned_fingerprint,
        installed=installed,
        seen_fingerprint=seen_fingerprint if is_ours else None,
        errors=_rule_counts(verdict, "error"),
        warnings=_rule_counts(verdict, "warning"),
        actions={} if result == "unreachable" else _statuses(verdict),
    )
    return _add(project, verdict, check)


def record_verify(project: Project, verdict: Verdict, *, site: Site, planned_fingerprint: str) -> Path:
    """Stores a recording's verdict and returns its file. Raises as `record_audit` does."""
    is_granted = verdict.consent == "granted"
    check = Check(
        date=datetime.date.today(),
        by="verify",
        site=site,
        consent="granted" if is_granted else "refused",
        result="failed" if verdict.failed else "passed",
        planned_fingerprint=planned_fingerprint,
        errors=_rule_counts(verdict, "error"),
        warnings=_rule_counts(verdict, "warning"),
        actions=_statuses(verdict) if is_granted else {},
    )
    return _add(project, verdict, check)


def _rule_counts(verdict: Verdict, severity: str) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for fault in verdict.faults:
        if fault.severity == severity:
            counts[fault.rule] += fault.count
    return dict(sorted(counts.items()))


def _statuses(verdict: Verdict) -> dict[str, ActionStatus]:
    """Leaves out the actions that no browser could have shown."""
    shown = (action for action in verdict.actions if action.status in get_args(ActionStatus))
    return {action.event.key: cast(ActionStatus, action.status) for action in shown}


def _add(project: Project, verdict: Verdict, check: Check) -> Path:
    plan = verdict.plan
    file = project.checks_file(plan.slug)
    with lock_on(project, "checks"):
        old = read_checks(project, plan.slug)
        if old and not old.is_of(plan.slug, plan.pixel):
            old = None
        kept = [earlier for earlier in (old.checks if old else ()) if not _replaces(check, earlier)]
        failed = dict(old.failed_actions) if old else {}
        failed[check.site] = _failed_actions(failed.get(check.site, {}), verdict, check)
        new = CheckFile(
            format=FORMAT,
            checks=(*kept, check),
            failed_actions={site: keys for site, keys in failed.items() if keys},
            client=plan.slug,
            pixel=plan.pixel,
        )
        data = new.model_dump(mode="json", exclude_defaults=True)
        replace_file(file, _HEADER + yaml.safe_dump(data, sort_keys=False, allow_unicode=True))
    return file


def _replaces(check: Check, earlier: Check) -> bool:
    """Tells whether a check tests again what an earlier one did. Any check shows that its site is up."""
    return check.kind == earlier.kind or (check.site == earlier.site and earlier.result == "unreachable")


def _failed_actions(
    earlier: dict[str, datetime.date], verdict: Verdict, check: Check
) -> dict[str, datetime.date]:
    """Keeps an action's failure until a check sees it work, since most checks leave some actions out."""
    in_browser = {event.key for event in verdict.plan.browser_events}
    failed = {key: date for key, date in earlier.items() if key in in_browser}
    for action in verdict.actions:
        key, status = action.event.key, check.actions.get(action.event.key)
        if status == "failed" and key in in_browser and _may_be_left_out(action, verdict, check):
            failed[key] = check.date
        elif status in ("passed", "ambiguous"):
            failed.pop(key, None)
    return failed


def _may_be_left_out(action: ActionResult, verdict: Verdict, check: Check) -> bool:
    """Tells whether the action failed as it was done, which the next check of this kind need not repeat."""
    if check.by == "verify":
        return True
    if not action.event.audit.steps:  # Each audit repeats all that it does without steps.
        return False
    rules = {fault.rule for fault in verdict.faults if action.event.key in fault.actions}
    return bool(rules & _TRIED) or (bool(action.hits) and _NOT_TRIED not in rules)
