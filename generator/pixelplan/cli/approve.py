"""`pixelplan approve`: records that someone signed off a plan as it stands."""

import datetime
import unicodedata
from pathlib import Path

import click

from pixelplan.approvals.revision import revision_of
from pixelplan.approvals.status import ApprovalStatus
from pixelplan.approvals.store import add_approval, approval_file
from pixelplan.check.project import load_client
from pixelplan.check.project_version import open_project
from pixelplan.cli.diff import print_changes
from pixelplan.diagnostics.suggest import shown, squash
from pixelplan.errors import PixelplanError
from pixelplan.plan.project import from_system
from pixelplan.render.escape.pages import one_line
from pixelplan.render.i18n.language import Language

_LONGEST_NAME = 200


def _name(_ctx: click.Context, _param: click.Parameter, typed: str) -> str:
    name = " ".join(from_system(typed).split())
    broken = "\N{REPLACEMENT CHARACTER}" in name or any(unicodedata.category(char) == "Cc" for char in name)
    if not name or broken or len(name) > _LONGEST_NAME:
        raise click.BadParameter(f"Give the name of whoever signed off, in up to {_LONGEST_NAME} characters.")
    return name


@click.command()
@click.argument("client")
@click.option(
    "--by", required=True, metavar="NAME", callback=_name, help="Who signed off. The client's pages show it."
)
@click.option(
    "--date", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="When they did. By default today."
)
@click.option(
    "--revision",
    "signed",
    metavar="R",
    help="The revision on the signed paper. Refuses if the plan's is another.",
)
@click.pass_obj
def approve(folder: Path, client: str, by: str, date: datetime.datetime | None, signed: str | None) -> None:
    """Record the sign-off of a client's plan as it stands."""
    today = datetime.date.today()
    day = date.date() if date else today
    if day > today:
        raise click.BadParameter(f"{day} is in the future.", param_hint="--date")
    project = open_project(folder)
    plan, _agency = load_client(project, client)
    revision = revision_of(plan)
    if signed is not None and squash(signed).removeprefix("revision") != revision:
        raise PixelplanError(
            f"Nothing was recorded: the paper has revision {shown(signed)}, but the plan is at `{revision}`. "
            "Check the typing. If the plan has changed, build it and have the new Sign-off page signed."
        )
    approvals = add_approval(project, plan, by, day)
    if approvals is None:
        click.echo(one_line(f"{plan.client} is already approved by {by} on {day}. Nothing was added."))
        return
    click.echo(one_line(f"{plan.client} is approved by {by} on {day}."))
    check = "" if signed else " Check that the signed paper says the same, or let --revision do so."
    click.echo(f"This is revision {revision}.{check}")
    if changes := ApprovalStatus(approvals[-2:]).history[0].described(Language("en")):
        click.echo("This covers these changes:")
        print_changes(changes)
    file = approval_file(project, plan.slug).relative_to(project.root).as_posix()
    click.echo(f"Saved in {file}. Keep it with the plan, and build again to update the client's pages.")
