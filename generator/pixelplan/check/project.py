"""Reads a project's plans and applies every rule to them, for `check` and for a build."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pixelplan.check.apply_rules import apply_rules, has_errors
from pixelplan.diagnostics.finding import Finding, InvalidPlansError
from pixelplan.plan.model import Agency, Plan
from pixelplan.plan.project import Project
from pixelplan.reader.draft import Defaults, read_agency, read_plan
from pixelplan.reader.nodes import locate
from pixelplan.reader.report import Report
from pixelplan.rules.acceptance import refusal
from pixelplan.rules.between_clients import Claim, check_between_clients, claims_of
from pixelplan.rules.stray_files import stray_files
from pixelplan.rules.table import RULES


@dataclass(frozen=True)
class CheckedAgency:
    agency: Agency
    findings: tuple[Finding, ...]
    defaults: Defaults = field(default_factory=Defaults)


@dataclass(frozen=True)
class CheckedPlan:
    plan: Plan | None
    """The plan, unless it was not read, or it or the agency's settings have errors."""
    findings: tuple[Finding, ...]
    """A finding about an inherited key is equal for every client that inherits it."""
    claims: tuple[Claim, ...]


@dataclass(frozen=True)
class CheckedProject:
    plans: dict[Path, CheckedPlan]
    findings: tuple[Finding, ...]
    """Every finding once, in the order of files and lines."""
    approval_findings: tuple[Finding, ...]
    """Those of `findings` that are about the approvals."""


def check_agency(project: Project) -> CheckedAgency:
    """Reads and checks the agency's settings, and looks for stray files in plans/."""
    report = Report(project.root)
    agency, defaults = read_agency(project, report)
    accepted = agency.defaults.get("accept", {})
    found = (*report.findings, *stray_files(project, agency))
    findings = [finding for finding in found if finding.severity == "error" or finding.rule not in accepted]
    if defaults.node:
        refused = (refusal(name, locate(defaults.node, ("accept", name), name), RULES) for name in accepted)
        findings += filter(None, refused)
    return CheckedAgency(agency, _in_order(findings), defaults)


def check_plan(project: Project, file: Path, agency: CheckedAgency) -> CheckedPlan:
    """Reads one plan and applies the rules that need no other client."""
    report = Report(project.root)
    draft = read_plan(project, file, agency.defaults, report)
    if draft is None:
        return CheckedPlan(None, _in_order(report.findings), ())
    plan, findings = apply_rules(draft)
    usable = not has_errors(findings) and not has_errors(agency.findings)
    return CheckedPlan(plan if usable else None, _in_order(findings), tuple(claims_of(draft)))


def check_plans(project: Project, agency: CheckedAgency, known: Mapping[Path, CheckedPlan]) -> CheckedProject:
    """Checks each plan and its approvals, then compares the clients with each other.

    A plan in `known` is not read: the given result stands for it.
    """
    plans: dict[Path, CheckedPlan] = {}
    approval_findings: list[Finding] = []
    for file in project.plan_files():
        plans[file] = known.get(file) or check_plan(project, file, agency)
        approval_findings += _check_approvals(project, plans[file].plan)
    findings = [
        *agency.findings,
        *(finding for checked in plans.values() for finding in checked.findings),
        *approval_findings,
        *check_between_clients([claim for checked in plans.values() for claim in checked.claims]),
    ]
    return CheckedProject(plans, _in_order(findings), _in_order(approval_findings))


def check_project(project: Project, files: Sequence[Path] = ()) -> tuple[Finding, ...]:
    """Lists every finding in the project, or only those about `files`."""
    agency = check_agency(project)
    if files:
        return _check_files(project, agency, files)
    return check_plans(project, agency, known={}).findings


def _check_files(project: Project, agency: CheckedAgency, files: Sequence[Path]) -> tuple[Finding, ...]:
    """Lists the findings about the given files. A client among them is still compared with all others."""
    clients = project.plan_files()
    # A finding in the agency's settings may come from any client that inherits the key.
    others = [] if project.agency_file in files else [file for file in clients if file not in files]
    claims_only = {file: CheckedPlan(None, (), check_plan(project, file, agency).claims) for file in others}
    checked = check_plans(project, agency, known=claims_only)

    drafts = [file for file in files if file not in clients and file != project.agency_file]
    # A draft outside plans/ is judged as a plan, and not as a stray file.
    elsewhere = {project.name_of(file) for file in drafts if project.plans_folder not in file.parents}
    findings = [found for found in checked.findings if found.file not in elsewhere]
    findings += (found for file in drafts for found in check_plan(project, file, agency).findings)
    named = {project.name_of(file) for file in (*files, project.agency_file)}
    return _in_order([*(found for found in findings if found.file in named), *checked.approval_findings])


def load_client(project: Project, client: str) -> tuple[Plan, Agency]:
    """Reads one client's plan and the agency's settings. Raises InvalidPlansError if either has errors."""
    file = project.plan_file(client)
    agency = check_agency(project)
    checked = check_plan(project, file, agency)
    if checked.plan is None:
        raise InvalidPlansError(f for f in (*agency.findings, *checked.findings) if f.severity == "error")
    return checked.plan, agency.agency


def _check_approvals(project: Project, plan: Plan | None) -> tuple[Finding, ...]:
    """Lists what is wrong with the approvals of a plan that has no errors itself."""
    if plan is None or not project.approvals_folder.is_dir():
        return ()
    from pixelplan.approvals.store import approvals_of  # Slow to import, and often not needed.

    try:
        approvals_of(project, plan)
    except InvalidPlansError as error:
        return error.findings
    return ()


def _in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(dict.fromkeys(findings), key=lambda found: (found.file, found.line, found.column)))
