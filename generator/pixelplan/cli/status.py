"""`pixelplan status`: every client's approval, installed code and last check."""

import json
from functools import cache, partial
from pathlib import Path

import click

from pixelplan.check.client_status import client_statuses
from pixelplan.check.project_version import open_project
from pixelplan.cli.findings import print_findings
from pixelplan.cli.status_report import as_annotations, as_data, as_table, conclusion
from pixelplan.render.browser.scripts import fingerprint
from pixelplan.render.templates import Templates


@click.command()
@click.option(
    "--strict", is_flag=True, help="Exit with 1 if a client is unapproved, unchecked, failing or outdated."
)
@click.option(
    "--format", "style", type=click.Choice(["text", "json", "github"]), default="text", show_default=True
)
@click.option("--name-all", is_flag=True, help="With --format github, name unlisted and private clients too.")
@click.pass_obj
def status(folder: Path, strict: bool, style: str, name_all: bool) -> None:
    """Show each client's approval, installed code and last check.

    It visits no site: `audit --record` and `verify --record` store the checks. Exits with 1 if a file cannot
    be read.
    """
    project = open_project(folder)
    templates = cache(partial(Templates, project.root))
    clients = client_statuses(project, lambda plan: fingerprint(plan, templates(plan.language)))
    if style == "json":
        click.echo(json.dumps(list(map(as_data, clients)), indent=2))
    elif style == "github":
        for line in [*as_annotations(clients, strict=strict, name_all=name_all), conclusion(clients)]:
            click.echo(line)
    else:
        print_findings(error for client in clients for error in client.errors)
        for line in [*as_table(clients), conclusion(clients)]:
            click.echo(line)
    if any(client.errors or (strict and client.problems) for client in clients):
        raise SystemExit(1)
