"""Digests of everything that a site depends on."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import pixelplan
from pixelplan import resources
from pixelplan.approvals.store import approval_file
from pixelplan.builder.digest import content_of, digest, digest_of_files
from pixelplan.builder.mkdocs.settings import Settings
from pixelplan.plan.model import Agency
from pixelplan.plan.project import Project, slug_of


@cache
def program_digest() -> str:
    """Digests pixelplan, Python and the installed packages. Once is enough: a process keeps its code."""
    package = Path(pixelplan.__file__).parent
    code = {file.relative_to(package).as_posix(): content_of(file) for file in package.rglob("*.py")}
    return digest([pixelplan.__version__, sys.version, digest_of_files(code), *_installed_versions()])


def _installed_versions() -> list[str]:
    names = set()
    for folder in filter(None, sys.path):
        with suppress(OSError), os.scandir(folder) as entries:
            names |= {entry.name for entry in entries if entry.name.endswith(".dist-info")}
    return sorted(name for name in names if not name.startswith(("pip-", "setuptools-")))


def shared_digest(project: Project, agency: Agency, settings: Settings) -> str:
    """Digests what every site depends on."""
    folders: tuple[resources.Folder, ...] = ("templates", "site_src")
    sources = {
        f"{folder}/{name}": content_of(file)
        for folder in folders
        for name, file in resources.files_under(project.root, folder).items()
    }
    return digest(
        [
            program_digest(),
            digest_of_files(sources),
            repr(agency),
            project.agency_file.name,
            content_of(project.agency_file),
            content_of(agency.brand.logo),
            settings.inputs_digest,
        ]
    )


def plan_digest(project: Project, file: Path, shared: str) -> str:
    """Digests what one client's site depends on, but for its logo, which only reading the plan finds."""
    return digest([shared, file.name, content_of(file), content_of(approval_file(project, slug_of(file)))])


def logo_digest(project: Project, logo: str | None) -> str:
    return digest([content_of(project.root / logo)]) if logo else ""
