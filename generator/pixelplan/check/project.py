"""Reads plans and runs every rule on them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pixelplan.check.apply_rules import has_errors, judge, labelled
from pixelplan.diagnostics.finding import Finding
from pixelplan.diagnostics.invalid import InvalidPlansError
from pixelplan.plan.model import Agency, Plan
from pixelplan.plan.project import Project
from pixelplan.reader.draft import Defaults, read_agency, read_plan
from pixelplan.reader.nodes import locate
from pixelplan.reader.report import Report
from pixelplan.rules.acceptance import refusal
from pixelplan.rules.between_clients import Claim, check_across, claims_of
from pixelplan.rules.stray_files import stray_files
from pixelplan.rules.table import RULES

__all__ = [
    "CheckedAgency", "CheckedPlan", "Claim",
    "check_across", "check_agency", "check_plan", "check_project", "load_client",
]  # fmt: skip


@dataclass(frozen=True)
class CheckedAgency:
    agency: Agency
    findings: tuple[Finding, ...]
    defaults: Defaults = field(default_factory=Defaults)


@dataclass(frozen=True)
class CheckedPlan:
    plan: Plan | None
    """None if the plan has errors, or the agency's settings have."""
    findings: tuple[Finding, ...]
    """One about an inherited key is equal for every client that inherits it."""
    claims: tuple[Claim, ...]


def check_agency(project: Project) -> CheckedAgency:
    report = Report(project.root)
    agency, defaults = read_agency(project, report)
    accepted = agency.defaults.get("accept", {})
    found = (*map(labelled, report.findings), *stray_files(project, agency))
    findings = [finding for finding in found if finding.severity == "error" or finding.rule not in accepted]
    if defaults.node:
        refused = (refusal(name, locate(defaults.node, ("accept", name), name), RULES) for name in accepted)
        findings += filter(None, refused)
    return CheckedAgency(agency, _in_order(findings), defaults)


def check_plan(project: Project, file: Path, agency: CheckedAgency) -> CheckedPlan:
    report = Report(project.root)
    draft = read_plan(project, file, agency.defaults, report)
    if draft is None:
        return CheckedPlan(None, _in_order(map(labelled, report.findings)), ())
    plan, findings = judge(draft)
    usable = not has_errors(findings) and not has_errors(agency.findings)
    return CheckedPlan(plan if usable else None, _in_order(findings), tuple(claims_of(draft)))


def check_project(
    project: Project, files: Sequence[Path] = (), also: Callable[[Plan], Iterable[Finding]] = lambda _: ()
) -> tuple[Finding, ...]:
    """Every problem, once. `files` narrows the answer, but they are still compared with all clients.

    `also` checks what a higher layer keeps beside a plan.
    """
    agency = check_agency(project)
    own = project.plan_files()
    named = {project.name_of(file) for file in (*files, project.agency_file)}
    outside = [file for file in files if file not in own and file != project.agency_file]
    drafts = {project.name_of(file) for file in outside if project.plans_folder not in file.parents}
    findings = [found for found in agency.findings if found.file not in drafts]
    beside: list[Finding] = []
    claims: list[Claim] = []
    for file in own:
        checked = check_plan(project, file, agency)
        claims += checked.claims
        if not files or file in files or project.agency_file in files:
            findings += checked.findings
            beside += also(checked.plan) if checked.plan else ()
    for file in outside:
        findings += check_plan(project, file, agency).findings
    findings += check_across(claims)
    return _in_order([*(found for found in findings if not files or found.file in named), *beside])


def load_client(project: Project, client: str) -> tuple[Plan, Agency]:
    """One client's plan, for a command that cannot go on with errors in it."""
    file = project.plan_file(client)
    agency = check_agency(project)
    checked = check_plan(project, file, agency)
    if checked.plan is None:
        raise InvalidPlansError(f for f in (*agency.findings, *checked.findings) if f.severity == "error")
    return checked.plan, agency.agency


def _in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(dict.fromkeys(findings), key=lambda found: (found.file, found.line, found.column)))
