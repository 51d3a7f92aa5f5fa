"""Works out which sites a build must make."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pixelplan.approvals.status import ApprovalStatus, approval_status
from pixelplan.builder.digest import digest
from pixelplan.builder.incremental.changed_plans import Checked
from pixelplan.builder.incremental.checksum import if_unchanged
from pixelplan.builder.incremental.input_digests import logo_digest, plan_digest
from pixelplan.builder.incremental.inputs import Inputs
from pixelplan.builder.incremental.recorded_checks import check_digests
from pixelplan.builder.incremental.state import ClientRecord, RootRecord, State
from pixelplan.builder.output.install import refuse_foreign
from pixelplan.builder.output.paths import AUDIT, PRIVATE, SITE
from pixelplan.check.project import CheckedPlan
from pixelplan.plan.model import Plan
from pixelplan.render.sites.summary import ClientSummary, summarise


@dataclass(frozen=True)
class StaleClient:
    plan: Plan
    approval: ApprovalStatus
    record: ClientRecord
    """Still without the checksums of its output."""


@dataclass(frozen=True)
class StaleRoot:
    clients: Sequence[ClientSummary]
    """The clients that its pages show."""
    inputs_digest: str
    source_digest: str | None
    """Of the source that its present pages were built from, if they are intact."""
    with_checks: Sequence[str]
    """The clients whose recorded checks it shows, by the names of their plans' files."""


@dataclass(frozen=True)
class Stale:
    clients: dict[str, StaleClient]
    """By the name of the plan's file."""
    roots: dict[str, StaleRoot]
    """By `SITE` for the front site, and `PRIVATE` for the overview."""
    state: State
    """The records of every client, stale or not, and of the intact roots."""


def find_stale(inputs: Inputs, checked: Checked, last: State, *, with_sites: bool) -> Stale:
    """Finds the clients and roots whose output is missing, damaged or out of date."""
    clients = stale_clients(inputs, checked)
    records = {file.name: checked.kept.get(file) or clients[file.name].record for file in checked.plans}
    if not with_sites:
        return Stale(clients, {}, State(clients=records, roots=last.roots))
    intact = _intact_roots(inputs, last)
    roots = _stale_roots(inputs, records, intact)
    return Stale(clients, roots, State(clients=records, roots=intact))


def stale_clients(inputs: Inputs, checked: Checked) -> dict[str, StaleClient]:
    """Prepares a record for each client that the check has read, since those are not kept."""
    clients = {}
    for file, result in checked.plans.items():
        if result.plan:
            approval = approval_status(inputs.project, result.plan)
            summary = summarise(result.plan, result.findings, approval)
            record = _new_record(inputs, file, result, result.plan.brand.logo, summary)
            clients[file.name] = StaleClient(result.plan, approval, record)
    return clients


def _new_record(
    inputs: Inputs, file: Path, checked: CheckedPlan, logo: Path | None, summary: ClientSummary
) -> ClientRecord:
    project = inputs.project
    inputs_digest = plan_digest(project, file, inputs.shared_digest)
    saved_meanwhile = inputs_digest != inputs.plan_digests.get(file)
    logo_name = os.path.relpath(logo, project.root) if logo else None
    return ClientRecord(
        inputs_digest="" if saved_meanwhile else inputs_digest,
        logo=logo_name,
        logo_digest=logo_digest(project, logo_name),
        findings=checked.findings,
        claims=checked.claims,
        summary=summary,
    )


def _intact_roots(inputs: Inputs, last: State) -> dict[str, RootRecord]:
    """Gives the records of the roots that are as they were built. Refuses a root that no build made."""
    project_root, intact = inputs.project.root, {}
    of_other_commands = [AUDIT, *(file.name for file in (project_root / PRIVATE).glob("*.zip"))]
    for name in (SITE, PRIVATE):
        record = last.roots.get(name)
        if record is None:
            refuse_foreign(
                project_root / name, inputs.agency.also_publish if name == SITE else of_other_commands
            )
        elif checksum := if_unchanged(project_root / name, record.checksum, shared=True):
            intact[name] = record.model_copy(update={"checksum": checksum})
    return intact


def _stale_roots(
    inputs: Inputs, records: Mapping[str, ClientRecord], intact: Mapping[str, RootRecord]
) -> dict[str, StaleRoot]:
    clients = [record.summary for record in records.values()]
    checks = check_digests(inputs.project, records)
    listed = [client for client in clients if client.publish == "listed"]
    roots = {}
    for name, shown, shown_checks in ((SITE, listed, {}), (PRIVATE, clients, checks)):
        summaries = (client.model_dump_json() for client in shown)
        inputs_digest = digest([inputs.shared_digest, *summaries, *shown_checks.values()])
        if name not in intact:
            roots[name] = StaleRoot(shown, inputs_digest, None, list(shown_checks))
        elif intact[name].inputs_digest != inputs_digest:
            roots[name] = StaleRoot(shown, inputs_digest, intact[name].source_digest, list(shown_checks))
    return roots
