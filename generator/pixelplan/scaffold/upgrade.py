"""Brings a project's own copy of pixelplan, and the files that go with it, up to the running version."""

import itertools
from dataclasses import dataclass, field
from pathlib import Path

from packaging.version import Version

from pixelplan import __version__
from pixelplan.builder.output.manifest import write_files
from pixelplan.check.project import check_agency
from pixelplan.check.project_version import REQUIREMENTS, find_pin
from pixelplan.diagnostics.finding import InvalidPlansError
from pixelplan.plan.project import Project
from pixelplan.scaffold.edits import renewed_requirements, with_needed_version
from pixelplan.scaffold.pasted_code import PastedCode, compare_pasted_code
from pixelplan.scaffold.project_files import (
    NEEDS_COMMENT,
    NEEDS_ENTRY,
    RENEWED,
    WHEEL,
    schema_files,
    starter_file,
)
from pixelplan.scaffold.wheel import files_in_wheel, pack_wheel

_AUDIT_WORKFLOW, _FIRST_WITH_AUDIT = "audit.yml", Version("0.5.0")


@dataclass
class Upgrade:
    """What an upgrade does. Files are named from the project's root."""

    project: Project
    written: dict[str, bytes] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was left alone, and what the user must do by hand."""
    pasted_code: PastedCode = field(default_factory=PastedCode)

    def content_of(self, name: str) -> bytes:
        file = self.project.root / name
        return file.read_bytes() if file.is_file() else b""

    def write(self, name: str, content: bytes) -> None:
        if not _same_text(self.content_of(name), content):
            self.written[name] = content


def prepare_upgrade(project: Project) -> Upgrade:
    """Works out an upgrade, and changes nothing."""
    checked = check_agency(project)
    if errors := [finding for finding in checked.findings if finding.severity == "error"]:
        raise InvalidPlansError(errors)
    upgrade = Upgrade(project)
    for name, content in schema_files(checked.agency.defaults).items():
        upgrade.write(name, content)
    pin = find_pin(project)
    needed = checked.agency.needs_pixelplan
    is_marked = needed is not None and Version(needed) == Version(__version__)
    if not is_marked:
        _mark_version(upgrade)
    if pin and pin.wheel:
        _renew_own_copy(upgrade, project.name_of(pin.wheel), pin.version)
    elif not is_marked or (pin and pin.version < Version(__version__)):
        upgrade.notes.append(
            f"The project does not install pixelplan from vendor/, so {REQUIREMENTS}, the Makefile and the "
            f"workflows stay as they are. Have your CI and your colleagues install {__version__} or newer."
        )
        upgrade.pasted_code = compare_pasted_code(project, {})
    return upgrade


def apply_upgrade(upgrade: Upgrade) -> Path | None:
    """Writes and removes the files. Returns the folder with copies of what was there before, if anything."""
    root = upgrade.project.root
    before = {name: upgrade.content_of(name) for name in (*upgrade.written, *upgrade.removed)}
    backup = _back_up(root, {name: content for name, content in before.items() if content})
    write_files(root, upgrade.written)
    for name in upgrade.removed:
        (root / name).unlink()
    return backup


def _mark_version(upgrade: Upgrade) -> None:
    name = upgrade.project.name_of(upgrade.project.agency_file)
    if marked := with_needed_version(upgrade.content_of(name)):
        upgrade.write(name, marked)
    else:
        upgrade.notes.append(
            f"{name} cannot be edited safely. To stop older versions of pixelplan, put this line in it:\n"
            f"{NEEDS_ENTRY}{NEEDS_COMMENT}"
        )


def _renew_own_copy(upgrade: Upgrade, old_name: str, old_version: Version) -> None:
    """Renews the wheel, the starter files that came with it, and requirements.txt."""
    old_wheel, packed = files_in_wheel(upgrade.content_of(old_name)), pack_wheel()
    for name, place in RENEWED.items():
        old = old_wheel.get(f"pixelplan/templates/starter/{name}")
        # The version tells even where the old wheel is missing or damaged.
        is_new = name == _AUDIT_WORKFLOW and old is None and old_version < _FIRST_WITH_AUDIT
        if is_new and not (upgrade.project.root / place).exists():
            upgrade.write(place, starter_file(name))
            upgrade.notes.append(
                f"{place} is new: it audits every client's site each week. To go without, delete it."
            )
        else:
            _renew_starter(upgrade, place, old, starter_file(name))
    if old_wheel != files_in_wheel(packed):
        upgrade.pasted_code = compare_pasted_code(upgrade.project, old_wheel)
        upgrade.written[WHEEL] = packed
    # Written last, so that an upgrade which fails halfway starts again from the old wheel.
    requirements, by_hand = renewed_requirements(upgrade.content_of(REQUIREMENTS))
    upgrade.write(REQUIREMENTS, requirements)
    upgrade.notes += [
        f"Your own line for {package} in {REQUIREMENTS} stays. To use what was tested, change it to: {line}"
        for package, line in by_hand.items()
    ]
    if old_name != WHEEL and (upgrade.project.root / old_name).is_file():
        upgrade.removed.append(old_name)


def _renew_starter(upgrade: Upgrade, place: str, old: bytes | None, new: bytes) -> None:
    """Replaces a file that is as the old pixelplan wrote it. An edited one stays, and so does a gap."""
    own = upgrade.content_of(place)
    has_news = old is None or not _same_text(old, new)
    if not has_news or _same_text(own, new):
        return
    if not own:
        upgrade.notes.append(f"There is no {place}, so none is written.")
    elif old is not None and _same_text(own, old):
        upgrade.write(place, new)
    else:
        upgrade.write(f"{place}.new", new)
        upgrade.notes.append(
            f"{place} may hold edits of yours, so it stays. Take what you need from {place}.new, "
            "then delete that."
        )


def _same_text(one: bytes, other: bytes) -> bool:
    """Compares two files apart from their line ends, which git changes on Windows."""
    return one.splitlines() == other.splitlines()


def _back_up(root: Path, files: dict[str, bytes]) -> Path | None:
    if not files:
        return None
    folders = (root / ".pixelplan" / f"before-upgrade-{number}" for number in itertools.count(1))
    folder = next(folder for folder in folders if not folder.exists())
    write_files(folder, {**files, ".gitignore": b"*\n"})
    return folder
