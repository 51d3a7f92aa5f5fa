"""`pixelplan init`: a working project for an agency."""

import shlex
from pathlib import Path

import click

from pixelplan import resources
from pixelplan.cli.new import write_new
from pixelplan.errors import WrongCallError
from pixelplan.plan.project import Project
from pixelplan.reader.keys.schema import AGENCY_SCHEMA_FILE, PLAN_SCHEMA_FILE, agency_schema, plan_schema
from pixelplan.scaffold.project_files import starter_files
from pixelplan.scaffold.starter_plan import starter_plan

_PLACES = {"agency.yaml": "plans/_agency.yaml", "README.md": "README.md", "gitignore": ".gitignore"}
_NEEDED_LINE_BY_LINE = (".gitignore", "requirements.txt")
_NOT_PRIVATE = (
    "Unlisted is not private. Anyone with the address can read an unlisted client's pages. GitHub Pages is\n"
    "public even from a private repository (outside Enterprise Cloud), and a public repository shows\n"
    "plans/. Give a plan `publish: private` to keep it out of site/."
)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def init(folder: Path) -> None:
    """Start an agency's project in DIR. No file is overwritten."""
    project = Project(folder.resolve())
    shown = shlex.quote(click.format_filename(folder))
    if project.plans_folder.is_dir() and (project.plan_files() or project.agency_file.exists()):
        raise WrongCallError(f"{shown} is a project already. Add a client with: pixelplan new NAME")
    files = _project_files(project)
    kept = [name for name, content in files.items() if not write_new(project.root / name, content)]
    click.echo(f"Started a project in {click.format_filename(project.root)}.")
    if kept:
        click.echo(f"Kept as they were: {', '.join(kept)}")
    for name in _NEEDED_LINE_BY_LINE:
        if name in kept and (lacking := _lines_lacking(project.root / name, files[name])):
            click.echo(f"Add to {name}: {' '.join(lacking)}")
    if "mkdocs.yml" in kept:
        click.echo(
            "Every site inherits the settings in your mkdocs.yml. Move it away if it is another site's."
        )
    click.echo(
        "Put your agency's name in plans/_agency.yaml. Every client's pages show it.\n"
        f"\n  cd {shown}\n"
        "  pixelplan serve               preview the example client\n"
        '  pixelplan new "Client name"   add your own\n'
        "  pixelplan build               check the plans and write site/\n"
    )
    click.echo(_NOT_PRIVATE)


def _lines_lacking(file: Path, ours: bytes) -> list[str]:
    present = file.read_text("utf-8", "replace").split() if file.is_file() else []
    return [line for line in ours.decode().splitlines() if line and line[0] != "#" and line not in present]


def _project_files(project: Project) -> dict[str, bytes]:
    starter = resources.built_in("templates") / "starter"
    return {
        **starter_files(),
        f"plans/{PLAN_SCHEMA_FILE}": plan_schema().encode(),
        f"plans/{AGENCY_SCHEMA_FILE}": agency_schema().encode(),
        **{place: (starter / name).read_bytes() for name, place in _PLACES.items()},
        "plans/example-client.yaml": starter_plan(project.root, "Example Client", (), ()).encode(),
    }
