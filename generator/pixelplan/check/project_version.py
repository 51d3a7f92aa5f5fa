"""Finds the version of pixelplan that a project is at, and keeps an older pixelplan from working on it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from packaging.version import InvalidVersion, Version

from pixelplan import __version__
from pixelplan.diagnostics.finding import Finding, InvalidPlansError
from pixelplan.plan.project import Project
from pixelplan.reader.draft import read_agency
from pixelplan.reader.keys.agency import NEWER_PROJECT, refuse_newer_version
from pixelplan.reader.nodes import Node, Source
from pixelplan.reader.report import Report, StopReadingError
from pixelplan.reader.yaml.decoding import read_source

REQUIREMENTS = "requirements.txt"
_WHEEL = r"pixelplan-(?P<version>\d[\w.+!]*)-[\w.-]+\.whl"
VENDORED_WHEEL = rf"(?:\.[/\\])?vendor[/\\](?P<file>{_WHEEL})"
_REQUIREMENT_FORMS = (
    VENDORED_WHEEL,
    rf"[^#]*[/\\]{_WHEEL}",
    r"(?i)pixelplan\s*[=~>]=\s*(?P<version>\d[\w.+!]*)",
)


@dataclass(frozen=True)
class Pin:
    """The pixelplan that a project installs, and where that is written."""

    version: Version
    place: Node
    wheel: Path | None
    """Its file in vendor/, which may be missing. None if it is installed from elsewhere."""


def open_project(folder: Path) -> Project:
    """Opens a project for a command to work on, unless it needs a newer pixelplan."""
    project = Project.at(folder)
    refuse_newer_project(project)
    return project


def refuse_newer_project(project: Project) -> None:
    if findings := check_version(project):
        raise InvalidPlansError(findings)


def check_version(project: Project) -> tuple[Finding, ...]:
    """Gives one finding if the project is newer than the running pixelplan, and otherwise none."""
    report = Report(project.root)
    with suppress(StopReadingError):
        if pin := find_pin(project):
            refuse_newer_version(pin.version, pin.place, report)
        read_agency(project, report)
    return tuple(finding for finding in report.findings if finding.rule == NEWER_PROJECT.name)


def upgrade_hint(project: Project) -> str | None:
    """Says what to do if the project is older than the running pixelplan."""
    pin = find_pin(project)
    if pin and pin.version < Version(__version__):
        return (
            f"This is pixelplan {__version__}, but the project installs {pin.version}, so its CI would "
            "publish older code. To bring it up to date, run: pixelplan upgrade"
        )
    needed = read_agency(project, Report(project.root))[0].needs_pixelplan
    if needed and Version(needed) < Version(__version__):
        return (
            f"This is pixelplan {__version__}, but the project still lets {needed} publish older code. "
            "To bring it up to date, run: pixelplan upgrade"
        )
    return None


def find_pin(project: Project) -> Pin | None:
    """Finds the pixelplan that requirements.txt names. Failing that, it takes the newest wheel in vendor/."""
    named = _pin_in_requirements(project)
    if named and (named.wheel is None or named.wheel.is_file()):
        return named
    candidates = [*_pins_in_vendor(project), named] if named else _pins_in_vendor(project)
    return max(candidates, key=lambda pin: pin.version, default=None)


def _pin_in_requirements(project: Project) -> Pin | None:
    try:
        source = read_source(project.root / REQUIREMENTS, REQUIREMENTS, Report(project.root))
    except StopReadingError:
        return None
    for number, line in enumerate(source.lines, 1):
        for form in _REQUIREMENT_FORMS:
            found = re.match(form, line.strip())
            if found and (version := _version(found["version"])):
                wheel = project.root / "vendor" / found["file"] if form is VENDORED_WHEEL else None
                return Pin(version, Node(source, number, line.index(found["version"]) + 1), wheel)
    return None


def _pins_in_vendor(project: Project) -> list[Pin]:
    pins = []
    for wheel in sorted(project.root.glob("vendor/pixelplan-*.whl")):
        found = re.fullmatch(_WHEEL, wheel.name)
        if found and (version := _version(found["version"])):
            pins.append(Pin(version, Node(Source(project.name_of(wheel), []), 1, 1), wheel))
    return pins


def _version(text: str) -> Version | None:
    try:
        return Version(text)
    except InvalidVersion:
        return None
