"""`pixelplan generate`: writes each client's Markdown, without building the sites."""

from pathlib import Path

import click

from pixelplan.builder.build import Request, build
from pixelplan.builder.output.paths import SOURCES
from pixelplan.check.project_version import open_project
from pixelplan.cli.build_options import jobs_option, site_url_option
from pixelplan.cli.progress import Terminal, shown


@click.command()
@site_url_option
@jobs_option
@click.pass_obj
def generate(folder: Path, site_url: str | None, jobs: int | None) -> None:
    """Write each client's Markdown and mkdocs.yml to build/clients/."""
    project = open_project(folder)
    with Terminal() as terminal:
        outcome = build(project, Request(with_sites=False, site_url=site_url, workers=jobs), terminal)
    terminal.summarise(outcome, "Generated")
    click.echo(f"MkDocs and Zensical build each folder in {shown(project.root / SOURCES)} as it stands.")
