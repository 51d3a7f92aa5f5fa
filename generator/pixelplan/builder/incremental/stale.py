"""Checks the plans, and works out which clients' output is out of date."""

import os
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from pixelplan.approvals.status import ApprovalStatus, approval_status
from pixelplan.builder.incremental.checksum import reseal
from pixelplan.builder.incremental.input_digests import logo_fingerprint, plan_fingerprint
from pixelplan.builder.incremental.state import ClientRecord, State
from pixelplan.builder.output.paths import site_path, source_path
from pixelplan.check.project import CheckedAgency, CheckedPlan, Claim, check_across, check_plan
from pixelplan.diagnostics.finding import Finding
from pixelplan.diagnostics.invalid import InvalidPlansError
from pixelplan.plan.model import Plan
from pixelplan.plan.project import Project
from pixelplan.render.sites.summary import summarise


@dataclass
class Survey:
    records: dict[str, ClientRecord]
    """Every client, by the name of its plan's file."""
    due: dict[str, tuple[Plan, ApprovalStatus]]
    passed_over: list[str]
    """Changed, but not asked for."""
    warnings: list[Finding]


@dataclass(frozen=True)
class Surveyor:
    project: Project
    agency: CheckedAgency
    shared_fingerprint: str
    with_sites: bool

    def survey(self, state: State, only: Collection[Path]) -> Survey:
        """Raises InvalidPlansError. With `only`, other clients keep their last site where that is safe."""
        result = Survey({}, {}, [], [])
        findings: list[Finding] = list(self.agency.findings)
        claims: list[Claim] = []
        for file in self.project.plan_files():
            may_wait = bool(only) and file not in only
            try:
                outcome = self._visit(file, state.clients.get(file.name), may_wait, result)
            except InvalidPlansError as damaged_approvals:
                findings += damaged_approvals.findings
                continue
            findings += outcome.findings
            claims += outcome.claims
        result.warnings = list(dict.fromkeys([*findings, *check_across(claims)]))
        if any(finding.severity == "error" for finding in result.warnings):
            raise InvalidPlansError(result.warnings)
        return result

    def _visit(
        self, file: Path, old: ClientRecord | None, may_wait: bool, result: Survey
    ) -> ClientRecord | CheckedPlan:
        fingerprint = plan_fingerprint(self.project, file, self.shared_fingerprint)
        old = old and self._if_intact(old)
        logo_then = old and logo_fingerprint(self.project, old.logo)
        if old and (old.fingerprint, old.logo_fingerprint) == (fingerprint, logo_then):
            result.records[file.name] = old
            return old
        checked = check_plan(self.project, file, self.agency)
        plan = checked.plan
        # A client that moves or goes private must not stay where it was.
        if (
            old
            and may_wait
            and (not plan or (plan.publish, plan.path) == (old.summary.publish, old.summary.path))
        ):
            result.records[file.name] = old
            result.passed_over.append(old.summary.slug)
            return old
        if plan:
            approval = approval_status(self.project, plan)
            logo = os.path.relpath(plan.brand.logo, self.project.root) if plan.brand.logo else None
            saved_meanwhile = fingerprint != plan_fingerprint(self.project, file, self.shared_fingerprint)
            result.due[file.name] = plan, approval
            result.records[file.name] = ClientRecord(
                fingerprint="" if saved_meanwhile else fingerprint,
                logo=logo,
                logo_fingerprint=logo_fingerprint(self.project, logo),
                findings=checked.findings,
                claims=checked.claims,
                summary=summarise(plan, checked.findings, approval),
            )
        return checked

    def _if_intact(self, old: ClientRecord) -> ClientRecord | None:
        root = self.project.root
        source = reseal(root / source_path(old.summary), old.source)
        site = reseal(root / site_path(old.summary), old.site) if self.with_sites else old.site
        if source is None or (site is None and self.with_sites):
            return None
        return old.model_copy(update={"source": source, "site": site})
