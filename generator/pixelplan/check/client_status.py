"""Gathers where each client stands: its approval, its installed code and its last check."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pixelplan.approvals.status import ApprovalStatus, approval_status
from pixelplan.check.project import CheckedAgency, check_agency, check_plan
from pixelplan.diagnostics.finding import Finding, InvalidPlansError
from pixelplan.plan.model import Plan
from pixelplan.plan.project import Project, slug_of
from pixelplan.results.planned import Planned
from pixelplan.results.standing import Standing, standing_of


@dataclass(frozen=True)
class ClientStatus:
    """A part is None if `errors` keep it from being known."""

    slug: str
    plan: Plan | None
    approval: ApprovalStatus | None
    standing: Standing | None
    errors: tuple[Finding, ...]

    @property
    def problems(self) -> tuple[str, ...]:
        unreadable = ("unreadable",) if self.errors else ()
        unapproved = ("unapproved",) if self.approval and self.approval.state != "approved" else ()
        of_checks = self.standing.problems if self.standing and not self.standing.errors else ()
        return (*unreadable, *unapproved, *of_checks)


def client_statuses(project: Project, fingerprint: Callable[[Plan], str]) -> list[ClientStatus]:
    """Lists every client. A file with errors hides only what depends on it."""
    agency = check_agency(project)
    return [_status(project, file, agency, fingerprint) for file in project.plan_files()]


def _status(
    project: Project, file: Path, agency: CheckedAgency, fingerprint: Callable[[Plan], str]
) -> ClientStatus:
    checked = check_plan(project, file, agency)
    if (plan := checked.plan) is None:
        errors = tuple(found for found in (*agency.findings, *checked.findings) if found.severity == "error")
        return ClientStatus(slug_of(file), None, None, None, errors)
    standing = Standing()
    if project.checks_file(plan.slug).exists():  # Otherwise the fingerprint would be made for nothing.
        standing = standing_of(project, Planned.of(plan, fingerprint(plan)))
    try:
        return ClientStatus(plan.slug, plan, approval_status(project, plan), standing, standing.errors)
    except InvalidPlansError as error:
        return ClientStatus(plan.slug, plan, None, standing, (*error.findings, *standing.errors))
