"""Judges a client's recorded checks by the plan as it is today."""

import datetime
from dataclasses import dataclass
from typing import Literal

from pixelplan.diagnostics.finding import Finding, InvalidPlansError
from pixelplan.plan.project import Project
from pixelplan.results.planned import Planned
from pixelplan.results.reading import read_checks
from pixelplan.results.record import Check, CheckFile, Installed, Site

Problem = Literal["unchecked", "failing", "outdated"]


@dataclass(frozen=True)
class FailedAction:
    key: str
    site: Site
    date: datetime.date


@dataclass(frozen=True)
class Standing:
    """Speaks of the live site, or of another if that alone was checked. By default there is no check."""

    last: Check | None = None
    installed: Installed | Literal["unknown"] = "unknown"
    seen_by: Check | None = None
    """The audit that last saw what is installed."""
    must_paste: bool = False
    goal_seen: bool | None = None
    failures: tuple[Check, ...] = ()
    """The checks that did not pass, and that no later one has repeated."""
    failed_actions: tuple[FailedAction, ...] = ()
    only_refused: bool = False
    """Every check was of a refusal, which a site with no code passes too."""
    is_foreign: bool = False
    """The file is another client's or another pixel's, so it counts for nothing."""
    errors: tuple[Finding, ...] = ()
    """Why the file cannot be read."""

    @property
    def problems(self) -> tuple[Problem, ...]:
        found: dict[Problem, bool] = {
            "unchecked": self.last is None or self.last.site != "live" or self.only_refused,
            "failing": bool(self.failures or self.failed_actions),
            "outdated": self.must_paste,
        }
        return tuple(problem for problem, holds in found.items() if holds)


def standing_of(project: Project, planned: Planned) -> Standing:
    """Reads and judges the client's file. One that cannot be read raises nothing, and gives `errors`."""
    try:
        stored = read_checks(project, planned.slug)
    except InvalidPlansError as error:
        return Standing(errors=error.findings)
    if stored is None:
        return Standing()
    if not stored.is_of(planned.slug, planned.pixel):
        return Standing(is_foreign=True)
    return _judge(stored, planned)


def _judge(stored: CheckFile, planned: Planned) -> Standing:
    sites = _sites_that_count(stored, planned)
    if not sites:
        return Standing()
    shown = [check for check in stored.checks if check.site == sites[0]]
    reached = [check for check in shown if check.result != "unreachable"]
    seen_by = next((check for check in reversed(reached) if check.installed), None)
    installed = _installed_now(seen_by, planned.fingerprint)
    # No other check could have seen the code at work.
    granted = next((check for check in reversed(reached) if check.consent != "refused"), None)
    # A recording does not show the code, but what it tested has been replaced since.
    has_changed = granted is not None and granted.planned_fingerprint != planned.fingerprint
    return Standing(
        last=shown[-1],
        installed=installed,
        seen_by=seen_by,
        must_paste=has_changed if installed == "unknown" else installed != "current",
        goal_seen=_saw(granted, planned.goal) if reached and planned.goal else None,
        only_refused=all(check.consent == "refused" for check in shown),
        failures=tuple(check for check in stored.checks if check.site in sites and check.result != "passed"),
        failed_actions=tuple(
            FailedAction(key, site, date)
            for site in sites
            for key, date in stored.failed_actions.get(site, {}).items()
            if key in planned.actions
        ),
    )


def _sites_that_count(stored: CheckFile, planned: Planned) -> list[Site]:
    """Lists the checked sites, the live one first. An address outside the plan counts only by itself."""
    checked = {check.site for check in stored.checks}
    own: tuple[Site, ...] = ("live", "staging") if planned.has_staging else ("live",)
    if sites := [site for site in own if site in checked]:
        return sites
    return ["other"] if "other" in checked else []


def _installed_now(audit: Check | None, fingerprint: str) -> Installed | Literal["unknown"]:
    if audit is None or audit.installed is None:
        return "unknown"
    if audit.installed in ("none", "other") or audit.planned_fingerprint == fingerprint:
        return audit.installed
    # The plan has changed since, perhaps back to what the site holds.
    return "current" if audit.seen_fingerprint == fingerprint else "outdated"


def _saw(check: Check | None, action: str) -> bool:
    return check is not None and check.actions.get(action, "not_seen") != "not_seen"
