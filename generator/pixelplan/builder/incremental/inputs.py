"""Reads what all sites of a build are made from, and takes its digests."""

from dataclasses import dataclass
from pathlib import Path

from pixelplan.builder.incremental.input_digests import plan_digest, shared_digest
from pixelplan.builder.mkdocs.settings import Settings, load_settings
from pixelplan.check.project import CheckedAgency, check_agency
from pixelplan.plan.model import Agency
from pixelplan.plan.project import Project


@dataclass(frozen=True)
class Inputs:
    project: Project
    checked_agency: CheckedAgency
    agency: Agency
    """The agency's settings, with the address that this build uses."""
    settings: Settings
    shared_digest: str
    plan_digests: dict[Path, str]
    """Taken before any plan is read, so that an edit made during the build is not missed."""


def read_inputs(project: Project, site_url: str | None) -> Inputs:
    checked = check_agency(project)
    agency = checked.agency.model_copy(update={"site_url": site_url or checked.agency.site_url})
    settings = load_settings(project.root)
    shared = shared_digest(project, agency, settings)
    plans = {file: plan_digest(project, file, shared) for file in project.plan_files()}
    return Inputs(project, checked, agency, settings, shared, plans)
