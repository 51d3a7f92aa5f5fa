"""`pixelplan check`: every problem in the plans, in one run."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from pixelplan.check.project import check_project
from pixelplan.check.project_version import check_version
from pixelplan.cli.findings import as_annotation, as_json, print_findings
from pixelplan.diagnostics.finding import Finding
from pixelplan.errors import WrongCallError
from pixelplan.plan.project import Project


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--format",
    "output",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    show_default=True,
    help="Text for people, JSON for programs, or annotations for a pull request.",
)
@click.pass_obj
def check(folder: Path, files: tuple[str, ...], strict: bool, output: str) -> None:
    """Find every problem in the plans.

    A FILE is a plan's file or a client's name. Without one, all plans are checked.
    """
    project = Project.at(folder)
    named = list(dict.fromkeys(file for typed in files for file in _files_for(project, typed)))
    findings = check_version(project) or check_project(project, named)
    if output == "json":
        click.echo(as_json(findings))
    elif output == "github":
        for finding in findings:
            click.echo(as_annotation(finding, _folder_in_repository(project)))
    else:
        print_findings(findings)
    if output != "json":
        plans = [file for file in named or project.plan_files() if file != project.agency_file]
        click.echo(_summary(len(plans), findings))
    if any(strict or finding.severity == "error" for finding in findings):
        raise click.exceptions.Exit(1)


def _files_for(project: Project, typed: str) -> list[Path]:
    """Finds the files that one argument names: a file, the plans/ folder or a client."""
    for base in (project.root, Path.cwd(), project.plans_folder):
        file = base / typed
        if not typed or not os.path.exists(file):  # noqa: PTH110 - Path.exists raises on an overlong name.
            continue
        if file.is_dir() and file.samefile(project.plans_folder):
            return [project.agency_file, *project.plan_files()]
        if file.is_file():
            in_plans = file.parent.samefile(project.plans_folder)
            return [project.plans_folder / file.name if in_plans else file.resolve()]
    if len(Path(typed).parts) != 1:
        raise WrongCallError(f"There is no file {typed}.")
    return [project.plan_file(typed)]


def _folder_in_repository(project: Project) -> str:
    """Gives the project's path from the repository's root, by which GitHub places an annotation."""
    repository = Path(os.environ.get("GITHUB_WORKSPACE") or ".").resolve()
    below = project.root != repository and project.root.is_relative_to(repository)
    return project.root.relative_to(repository).as_posix() if below else ""


def _summary(plans: int, findings: Sequence[Finding]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    found = f"{_count(errors, 'error')}, {_count(len(findings) - errors, 'warning')}"
    return f"Checked {_count(plans, 'plan')}: {found if findings else 'no problems'}."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
