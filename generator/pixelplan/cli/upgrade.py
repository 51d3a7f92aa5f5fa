"""`pixelplan upgrade`: brings a project up to the running version, and names who must paste again."""

from pathlib import Path

import click

from pixelplan import __version__
from pixelplan.check.project_version import open_project
from pixelplan.scaffold.pasted_code import PastedCode
from pixelplan.scaffold.upgrade import apply_upgrade, prepare_upgrade


@click.command()
@click.option("--dry-run", is_flag=True, help="Say what would change and who must paste, but write nothing.")
@click.pass_obj
def upgrade(folder: Path, dry_run: bool) -> None:
    """Bring the project up to this version of pixelplan.

    Renews the wheel in vendor/, the pins, the schemas, the workflows and the Makefile, and names the clients
    who must paste their code again. Plans and approvals are never changed.
    """
    project = open_project(folder)
    prepared = prepare_upgrade(project)
    backup = None if dry_run else apply_upgrade(prepared)
    has_changes = bool(prepared.written or prepared.removed)
    if not has_changes:
        click.echo(f"There is nothing for pixelplan {__version__} to renew.")
    for name in prepared.written:
        click.echo(f"{'Would write' if dry_run else 'Wrote'} {name}")
    for name in prepared.removed:
        click.echo(f"{'Would remove' if dry_run else 'Removed'} {name}")
    if backup:
        click.echo(f"Copies of the earlier files are in {project.name_of(backup)}/.")
    for note in prepared.notes:
        click.echo(f"\n{note}")
    if has_changes and prepared.pasted_code == PastedCode():
        click.echo("\nThis changes no client's pasted code.")
    _print_clients(prepared.pasted_code)
    if dry_run:
        click.echo("\nDry run: nothing was written.")
    elif has_changes:
        click.echo("\nNext, build the sites with `make site` or `pixelplan build`, and commit the changes.")


def _print_clients(code: PastedCode) -> None:
    if code.changed:
        click.echo("\nThese clients must paste their code again, from their new Install page:")
        for slug in code.changed:
            click.echo(f"  {slug}")
    if code.unknown:
        click.echo("\npixelplan cannot tell whether these clients must paste again:")
        for slug, reason in code.unknown.items():
            click.echo(f"  {slug}: {reason}")
        click.echo(
            "They must, unless pixelplan.status().fingerprint on their site gives the fingerprint in their "
            "new downloads/plan.json."
        )
