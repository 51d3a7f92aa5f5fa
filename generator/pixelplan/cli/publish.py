"""`pixelplan publish`: builds site/ and pushes it to the Pages branch."""

from pathlib import Path

import click

from pixelplan.builder.mkdocs.settings import load_settings
from pixelplan.check.project_version import open_project
from pixelplan.cli.build_options import site_url_option
from pixelplan.cli.progress import Terminal, warn
from pixelplan.deploy.branch import PagesBranch
from pixelplan.deploy.publication import Publication, prepared


@click.command()
@click.option("--dry-run", is_flag=True, help="Build and say what would become reachable, but push nothing.")
@click.option("--force", is_flag=True, help="Go on although this checkout lacks work of a colleague.")
@click.option("--remote", metavar="NAME", help="By default remote_name in mkdocs.yml, or origin.")
@click.option("--branch", metavar="NAME", help="By default remote_branch in mkdocs.yml, or gh-pages.")
@site_url_option
@click.pass_obj
def publish(
    folder: Path, dry_run: bool, force: bool, remote: str | None, branch: str | None, site_url: str | None
) -> None:
    """Build site/ and push it to the gh-pages branch."""
    project = open_project(folder)
    settings = load_settings(project.root)
    pages = PagesBranch.fetch(project.root, remote or settings.remote, branch or settings.branch)
    target = f"{pages.name} on {pages.remote} ({pages.remote_url})"
    with Terminal() as terminal, prepared(project, pages, site_url, terminal) as publication:
        terminal.summarise(publication.outcome)
        if not force:
            publication.refuse_if_outdated()
        _list_addresses(publication)
        for notice in publication.notices:
            warn(notice)
        if not publication.is_new:
            click.echo(f"Nothing to push: {target} already holds this site.")
        elif dry_run:
            click.echo(f"Dry run: nothing was pushed to {target}.")
        else:
            publication.push()
            click.echo(f"Pushed to {target}.")
            if pages.tip is None:
                click.echo(f"On GitHub, once: Settings > Pages > Deploy from a branch > {pages.name}.")


def _list_addresses(publication: Publication) -> None:
    outcome = publication.outcome
    base = f"{outcome.site_url.rstrip('/')}/" if outcome.site_url else ""
    rows = [("front site", "listed", base or "index.html")]
    for client in outcome.clients:
        if client.publish != "private":
            new = "" if client.path in publication.folders_before else "  (new)"
            rows.append((client.slug, client.publish, f"{base}clients/{client.path}/{new}"))
    width = max(len(row[0]) for row in rows)
    click.echo("Reachable by anyone:" if base else "Reachable by anyone, below the site's address:")
    for name, kind, address in rows:
        click.echo(f"  {name:{width}}  {kind:8}  {address}")
    for name in outcome.also_publish:
        click.echo(f"Your own, where site/ or the branch has it: {base}{name}")
    if private := [client.slug for client in outcome.clients if client.publish == "private"]:
        click.echo(f"Private, so not published: {', '.join(private)}")
    for folder in publication.withdrawn:
        click.echo(f"No longer reachable, though still in the branch's history: {base}clients/{folder}/")
