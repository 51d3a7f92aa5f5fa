"""`pixelplan new`: writes a starter plan for one more client."""

import unicodedata
from pathlib import Path

import click

from pixelplan.check.project_version import open_project
from pixelplan.errors import WrongCallError
from pixelplan.plan.project import from_system
from pixelplan.scaffold.starter_plan import add_client

_LONGEST_NAME = 200


@click.command()
@click.argument("name", metavar='"CLIENT NAME"')
@click.pass_obj
def new(folder: Path, name: str) -> None:
    """Write a commented starter plan for a client."""
    project = open_project(folder)
    file = add_client(project, _tidy(from_system(name)))
    click.echo(
        f"Wrote {project.name_of(file)}. Fill in its pixel, hosts and events, then run: pixelplan check"
    )


def _tidy(name: str) -> str:
    kept = (char for char in " ".join(name.split()) if unicodedata.category(char) not in ("Cc", "Cs", "Cn"))
    client = "".join(kept).strip()
    if not any(char.isprintable() and not char.isspace() for char in client) or len(client) > _LONGEST_NAME:
        raise WrongCallError(f'Give a name of up to {_LONGEST_NAME} characters, as in: pixelplan new "Acme"')
    return client
