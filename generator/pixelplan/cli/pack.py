"""`pixelplan pack`: writes one client's site as a zip."""

from pathlib import Path

import click

from pixelplan.builder.pack import pack_client
from pixelplan.check.project_version import open_project
from pixelplan.cli.progress import Terminal, shown


@click.command()
@click.argument("client")
@click.option(
    "--output",
    "-o",
    type=click.Path(),
    metavar="FILE",
    help="Where to write the zip. By default private/CLIENT.zip.",
)
@click.pass_obj
def pack(folder: Path, client: str, output: str | None) -> None:
    """Write one client's site as a zip, to hand over without publishing it."""
    with Terminal() as terminal:
        file, outcome = pack_client(open_project(folder), client, output, terminal)
    terminal.summarise(outcome)
    size = f"{file.stat().st_size / 1e6:,.1f} MB"
    click.echo(f"Wrote {shown(file)} ({size}). Whoever gets it unpacks it and opens index.html.")
