"""`pixelplan build`: checks the plans and builds every site."""

from pathlib import Path

import click

from pixelplan.builder.build import Request
from pixelplan.builder.build import build as build_project
from pixelplan.builder.output.paths import PRIVATE, SITE, site_path
from pixelplan.check.project_version import open_project, upgrade_hint
from pixelplan.cli.build_options import jobs_option, site_url_option
from pixelplan.cli.progress import Terminal, describe_site, shown
from pixelplan.plan.project import slug_of


@click.command()
@click.argument("clients", nargs=-1, metavar="[CLIENT]...")
@site_url_option
@jobs_option
@click.pass_obj
def build(folder: Path, clients: tuple[str, ...], site_url: str | None, jobs: int | None) -> None:
    """Check the plans and build site/ and private/.

    Only what has changed is built again. With CLIENT, other clients keep the site they have.
    """
    project = open_project(folder)
    with Terminal() as terminal:
        outcome = build_project(project, Request(clients, site_url=site_url, workers=jobs), terminal)
    terminal.summarise(outcome)
    if hint := upgrade_hint(project):
        click.echo(hint, err=True)
    named = {slug_of(project.plan_file(client)) for client in clients}
    places = {site_path(client): client.slug for client in outcome.clients if client.slug in named}
    places[PRIVATE] = "every client, for the agency only"
    places[SITE] = f"the site to publish: {describe_site(outcome)}"
    for place, meaning in places.items():
        click.echo(f"Open {shown(project.root / place / 'index.html')} ({meaning})")
