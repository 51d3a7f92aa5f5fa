"""Writes the files with which a new project builds and publishes itself, here and on GitHub."""

from collections.abc import Collection
from dataclasses import dataclass
from string import Template

from pixelplan import __version__, resources
from pixelplan.check.project_version import REQUIREMENTS
from pixelplan.plan.project import Project
from pixelplan.reader.keys.schema import AGENCY_SCHEMA_FILE, PLAN_SCHEMA_FILE, agency_schema, plan_schema
from pixelplan.scaffold.starter_plan import starter_plan, write_new
from pixelplan.scaffold.wheel import WHEEL_NAME, pack_wheel

RENEWED = {
    "workflow.yml": ".github/workflows/pages.yml",
    "audit.yml": ".github/workflows/audit.yml",
    "Makefile": "Makefile",
}
"""The starter files that an upgrade renews, with their places in a project."""
WHEEL = f"vendor/{WHEEL_NAME}"
NEEDS_ENTRY = f"needs_pixelplan: {__version__}"
# pixelplan 0.1.0 knows no versions. It refuses the key and prints its line, so the comment is its message.
NEEDS_COMMENT = "  # An error here means that your pixelplan is too old. Keep this line and run: make site"

_COPIED = {**RENEWED, "mkdocs.yml": "mkdocs.yml", "README.md": "README.md", "gitignore": ".gitignore"}
_NEEDED_LINE_BY_LINE = (".gitignore", REQUIREMENTS)


@dataclass(frozen=True)
class Started:
    kept: list[str]
    """The files that were there already."""
    lacking: dict[str, list[str]]
    """The lines that the user must add to some of them."""


def start_project(project: Project) -> Started:
    """Writes a new project's files. It overwrites none."""
    files = {
        **starter_files(),
        "plans/example-client.yaml": starter_plan(project.root, "Example Client", (), ()).encode(),
    }
    kept = [name for name, content in files.items() if not write_new(project.root / name, content)]
    lacking = {name: _lines_lacking(project, name, files[name]) for name in _NEEDED_LINE_BY_LINE}
    return Started(kept, {name: lines for name, lines in lacking.items() if lines})


def starter_files() -> dict[str, bytes]:
    """Makes the files that are the same in every new project, by their paths in it."""
    return {
        **{place: starter_file(name) for name, place in _COPIED.items()},
        REQUIREMENTS: starter_requirements().encode(),
        WHEEL: pack_wheel(),
        **schema_files(()),
        "plans/_agency.yaml": _filled("agency.yaml", needs_pixelplan=NEEDS_ENTRY + NEEDS_COMMENT).encode(),
    }


def starter_file(name: str) -> bytes:
    return (resources.built_in("templates") / "starter" / name).read_bytes()


def starter_requirements() -> str:
    return _filled(REQUIREMENTS, wheel=WHEEL_NAME)


def schema_files(inherited: Collection[str]) -> dict[str, bytes]:
    return {
        f"plans/{PLAN_SCHEMA_FILE}": plan_schema(inherited).encode(),
        f"plans/{AGENCY_SCHEMA_FILE}": agency_schema().encode(),
    }


def _filled(name: str, **values: str) -> str:
    return Template(starter_file(name).decode()).substitute(values)


def _lines_lacking(project: Project, name: str, ours: bytes) -> list[str]:
    file = project.root / name
    present = file.read_text("utf-8", "replace").split() if file.is_file() else []
    return [line for line in ours.decode().splitlines() if line and line[0] != "#" and line not in present]
