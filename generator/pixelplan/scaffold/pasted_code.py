"""Finds the clients whose pasted code differs between a project's old pixelplan and the running one.

Both are given today's plans and templates. The last build cannot stand in for the old pixelplan, since it
may be missing, older than the plans, or made by the new one.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from pixelplan.builder.output.manifest import write_files
from pixelplan.check.project import check_agency, check_plan
from pixelplan.plan.project import Project, slug_of
from pixelplan.render.browser.scripts import fingerprint
from pixelplan.render.templates import Templates


@dataclass(frozen=True)
class PastedCode:
    changed: list[str] = field(default_factory=list)
    unknown: dict[str, str] = field(default_factory=dict)
    """The clients that could not be compared, each with the reason."""


def compare_pasted_code(project: Project, old_wheel: Mapping[str, bytes]) -> PastedCode:
    """Compares every client's fingerprints. `old_wheel` holds the old pixelplan's files, if there are any."""
    agency = check_agency(project)
    plans = {slug_of(file): check_plan(project, file, agency).plan for file in project.plan_files()}
    if not old_wheel or not plans:
        return PastedCode(unknown=dict.fromkeys(plans, "vendor/ has no earlier pixelplan to compare with"))
    brands = [agency.agency.brand, *(plan.brand for plan in plans.values() if plan)]
    before = _old_fingerprints(project, old_wheel, [brand.logo for brand in brands if brand.logo])
    templates = cache(partial(Templates, project.root))
    result = PastedCode()
    for slug, plan in plans.items():
        if plan is None:
            result.unknown[slug] = "the plan has errors, which `pixelplan check` lists"
        elif slug not in before:
            result.unknown[slug] = "the earlier pixelplan cannot build the plan"
        elif before[slug] != fingerprint(plan, templates(plan.language)):
            result.changed.append(slug)
    return result


def _old_fingerprints(
    project: Project, wheel: Mapping[str, bytes], logos: Iterable[Path]
) -> dict[str, str | None]:
    """Runs the old pixelplan on a copy. Code from before fingerprints has None, and differs from today's."""
    with tempfile.TemporaryDirectory(prefix="pixelplan-") as scratch:
        program, copy = Path(scratch, "program"), Project(Path(scratch, "project"))
        write_files(program, wheel)
        write_files(copy.root, _sources(project, logos))
        # One plan with an error would stop the others.
        faulty = _files_with_errors(_run(program, copy, "check", "--format", "json"))
        for file in copy.plan_files():
            if copy.name_of(file) in faulty:
                file.unlink()
        _run(program, copy, "generate")
        return {
            file.parents[2].name: json.loads(file.read_bytes()).get("fingerprint")
            for file in copy.root.glob("build/clients/*/docs/downloads/plan.json")
        }


def _sources(project: Project, logos: Iterable[Path]) -> dict[str, bytes]:
    """Reads what the plans need. Approvals change no code, and an older pixelplan may call them damaged."""
    files = [project.agency_file, *project.plan_files(), *logos, *project.root.glob("templates/**/*")]
    return {file.relative_to(project.root).as_posix(): file.read_bytes() for file in files if file.is_file()}


def _run(program: Path, project: Project, *arguments: str) -> bytes:
    command = [sys.executable, "-m", "pixelplan", *arguments]
    settings = {**os.environ, "PYTHONPATH": str(program), "PYTHONUTF8": "1"}
    return subprocess.run(command, cwd=project.root, env=settings, capture_output=True, check=False).stdout


def _files_with_errors(printed: bytes) -> set[str]:
    try:
        return {finding["file"] for finding in json.loads(printed) if finding["severity"] == "error"}
    except ValueError:  # It did not run at all.
        return set()
