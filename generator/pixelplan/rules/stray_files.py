"""Finds files that look like a plan or the agency's settings, but would be passed over."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.finding import Finding
from pixelplan.diagnostics.rule import Rule
from pixelplan.plan.model import Agency
from pixelplan.plan.project import ENDINGS, Project
from pixelplan.reader.format_rules import UNREADABLE_FILE
from pixelplan.reader.report import Report, StopReadingError
from pixelplan.reader.yaml.decoding import read_source

FILE_PASSED_OVER = Rule(
    "file-passed-over",
    "warning",
    "advice",
    N_("A file is not read"),
    reason="Plans are read only from plans/ itself, and the agency's settings only from plans/_agency.yaml. "
    "A file elsewhere changes nothing, whatever its author expects. It is an error if settings that are not "
    "read would make clients private. A plan or a folder whose name starts with `_` is left out on purpose.",
    bad="# In plans/clients/birch.yaml:\nclient: Birch\n",
    good="# In plans/_former/birch.yaml:\nclient: Birch\n",
)

_ALMOST_A_PLAN = re.compile(r"[^.~].*\.(ya?ml\.(txt|rtf)|yam|ymal|yalm)", re.IGNORECASE)
_AGENCY = re.compile(r"_agency\.ya?ml", re.IGNORECASE)
# Also as browsers and file managers name a second copy: `_agency (1).yaml`, `Copy of _agency.yaml`.
_ALMOST_AGENCY = re.compile(r"(.* )?_agency([\W_\d].*)?\.ya?ml|_agency(\.txt)?|agency\.ya?ml", re.IGNORECASE)
_PLAN_KEY = re.compile(r"(pixel|hosts|events):")
_PRIVATE = re.compile(r"[^#]*\bpublish: *[\"']?private", re.IGNORECASE)
_NOT_READ = "The agency's settings are not read from this file."


def stray_files(project: Project, agency: Agency) -> Iterator[Finding]:
    for file in _files_not_read(project):
        name, in_plans = project.name_of(file), file.parent == project.plans_folder
        if in_plans and _AGENCY.fullmatch(file.name):
            yield UNREADABLE_FILE.finding(name, 1, 1, _NOT_READ, "Keep one, named _agency.yaml.")
        elif in_plans and _ALMOST_A_PLAN.fullmatch(file.name):
            message = "This file is not read, because of its ending."
            yield UNREADABLE_FILE.finding(name, 1, 1, message, "Make its name end in .yaml.")
        elif _ALMOST_AGENCY.fullmatch(file.name) or (in_plans and _holds_defaults(file)):
            # Further away it is more likely a backup.
            is_near = in_plans or file.parent == project.root
            hides = is_near and any(map(_PRIVATE.match, _lines_of(file)))
            leaks = hides and agency.defaults.get("publish") != "private"
            fix = "Move what you need of it to plans/_agency.yaml, and delete it."
            yield FILE_PASSED_OVER.finding(name, 1, 1, _NOT_READ, fix, severity="error" if leaks else None)
        elif not file.name.startswith("_") and _looks_like_a_plan(project, file):
            message = "This looks like a plan, but only the .yaml files directly in plans/ are read."
            fix = "Move or rename it. To leave it out, start its name or its folder's with `_`."
            yield FILE_PASSED_OVER.finding(name, 1, 1, message, fix)


def _files_not_read(project: Project) -> Iterator[Path]:
    """Lists the unread files in and below plans/, beside it and in its neighbours, but no lock files."""
    beside = [folder for folder in project.root.glob("[!._]*/") if folder != project.plans_folder]
    found = [
        file for folder in (project.root, *beside) for ending in ENDINGS for file in folder.glob(f"*{ending}")
    ]
    for folder, folders, names in os.walk(project.plans_folder):
        folders[:] = [name for name in folders if not name.startswith(("_", "."))]
        found += (Path(folder, name) for name in names)
    plans = project.plan_files()
    stored = (project.approvals_folder, project.checks_folder)
    read = {*plans, *(folder / file.name for folder in stored for file in plans), project.agency_file}
    for file in found:
        if file not in read and not file.name.startswith((".", "~")) and not _is_agency_file(project, file):
            yield file


def _is_agency_file(project: Project, file: Path) -> bool:
    """Tells whether this is the agency's file, which Windows and macOS may spell in another case."""
    return file.exists() and project.agency_file.exists() and file.samefile(project.agency_file)


def _looks_like_a_plan(project: Project, file: Path) -> bool:
    ending = file.suffix.lower()
    is_stored = project.approvals_folder in file.parents or project.checks_folder in file.parents
    among_other_yaml = is_stored or not file.is_relative_to(project.plans_folder)
    if ending in ENDINGS and not among_other_yaml:
        return True
    return (
        ending in (*ENDINGS, "", ".txt") and sum(bool(_PLAN_KEY.match(line)) for line in _lines_of(file)) > 1
    )


def _holds_defaults(file: Path) -> bool:
    return file.suffix.lower() in ENDINGS and any(line.startswith("defaults:") for line in _lines_of(file))


def _lines_of(file: Path) -> list[str]:
    try:
        return read_source(file, file.name, Report(file.parent)).lines
    except StopReadingError:
        return []
