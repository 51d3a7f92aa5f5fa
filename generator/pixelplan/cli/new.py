"""`pixelplan new`: a starter plan for one more client."""

import re
import unicodedata
from pathlib import Path

import click

from pixelplan.check.project import check_agency
from pixelplan.errors import WrongCallError
from pixelplan.plan.model import PLACEHOLDER_PIXEL
from pixelplan.plan.project import Project, from_system, slug_of
from pixelplan.plan.slug import slugify
from pixelplan.reader.keys.schema import PLAN_SCHEMA_FILE, plan_schema
from pixelplan.scaffold.starter_plan import starter_plan

_LONGEST_NAME = 200


@click.command()
@click.argument("name", metavar='"CLIENT NAME"')
@click.pass_obj
def new(folder: Path, name: str) -> None:
    """Write a commented starter plan for a client."""
    project = Project.at(folder)
    client = _tidy(from_system(name))
    slug = slugify(client)
    files = project.plan_files()
    if taken := next((file for file in files if slug_of(file).lower() == slug), None):
        raise WrongCallError(f"{project.name_of(taken)} exists already. Edit it, or choose another name.")
    inherited = check_agency(project).agency.defaults
    file = project.plans_folder / f"{slug}.yaml"
    write_new(file, starter_plan(project.root, client, _placeholders_in(files), inherited).encode())
    write_new(project.plans_folder / PLAN_SCHEMA_FILE, plan_schema(inherited).encode())
    click.echo(
        f"Wrote {project.name_of(file)}. Fill in its pixel, hosts and events, then run: pixelplan check"
    )


def write_new(file: Path, content: bytes) -> bool:
    """False, with nothing written, if something of that name is there."""
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with file.open("xb") as opened:
            opened.write(content)
    except FileExistsError:
        return False
    return True


def _tidy(name: str) -> str:
    kept = (char for char in " ".join(name.split()) if unicodedata.category(char) not in ("Cc", "Cs", "Cn"))
    client = "".join(kept).strip()
    if not any(char.isprintable() and not char.isspace() for char in client) or len(client) > _LONGEST_NAME:
        raise WrongCallError(f'Give a name of up to {_LONGEST_NAME} characters, as in: pixelplan new "Acme"')
    return client


def _placeholders_in(files: list[Path]) -> set[str]:
    texts = (file.read_text("utf-8", "replace") for file in files if file.is_file())
    return {pixel for text in texts for pixel in re.findall(PLACEHOLDER_PIXEL + r"\d{4}", text)}
