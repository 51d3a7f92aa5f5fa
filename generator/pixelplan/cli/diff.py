"""`pixelplan diff`: shows what changed in meaning since a plan was signed off."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

import click

from pixelplan.approvals.revision import revision_of
from pixelplan.approvals.status import ApprovalStatus, approval_status
from pixelplan.approvals.wording import Description
from pixelplan.check.project import load_client
from pixelplan.check.project_version import open_project
from pixelplan.plan.model import Plan
from pixelplan.render.escape.pages import one_line
from pixelplan.render.i18n.language import Language


@click.command()
@click.argument("client")
@click.option("--strict", is_flag=True, help="Exit with 1 unless the plan is approved as it stands.")
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True)
@click.pass_obj
def diff(folder: Path, client: str, strict: bool, style: str) -> None:
    """Show what changed in meaning since a client's sign-off."""
    project = open_project(folder)
    plan, _agency = load_client(project, client)
    status = approval_status(project, plan)
    if style == "json":
        click.echo(_as_json(plan, status, Language("en")))
    else:
        _print_status(plan, status, Language("en"))
    if strict and status.state != "approved":
        raise SystemExit(1)


def print_changes(changes: Iterable[Description], indent: str = "  ") -> None:
    for change in changes:
        lines = [f"{change.summary}: {one_line(change.title)} ({change.key})"]
        for difference in change.differences:
            before, after = one_line(difference.before), one_line(difference.after)
            lines += [f"  {difference.label}", f"    was: {before}", f"    now: {after}"]
        for line in (*lines, f"  {change.reporting}"):
            click.echo(indent + line)


def _print_status(plan: Plan, status: ApprovalStatus, english: Language) -> None:
    client, record = one_line(plan.client), f"pixelplan approve {plan.slug} --by NAME"
    if status.latest is None:
        click.echo(f"{client} has not been approved yet. Record a sign-off with: {record}")
        return
    signed = one_line(f"by {status.latest.by} on {status.latest.date}")
    if status.changes:
        click.echo(f"{client}: the approval {signed} has lapsed for these actions.\n")
        print_changes(status.described(english))
        click.echo(f"\nEvery other action stays approved. Record a new sign-off with: {record}")
    else:
        click.echo(f"{client} is approved {signed}. No meaning has changed since.")
    for remark in status.remarked(english):
        click.echo(one_line(remark))
    if len(status.history) > 1:
        click.echo("\nHistory, newest first")
        for step in status.history:
            without_changes = ": the first sign-off" if step.first else ": no meaning changed"
            note = "" if step.changes else without_changes
            click.echo(f"  {step.date}, approved by {one_line(step.by)}{note}")
            print_changes(step.described(english), "    ")


def _as_json(plan: Plan, status: ApprovalStatus, english: Language) -> str:
    report = {
        "client": plan.slug,
        "status": status.state,
        "revision": revision_of(plan),
        "remarks": status.remarked(english),
        "changes": [asdict(change) for change in status.described(english)],
        "history": [
            {
                "date": str(step.date),
                "by": step.by,
                "revision": step.revision,
                "changes": list(map(asdict, step.described(english))),
            }
            for step in status.history
        ],
    }
    return json.dumps(report, indent=2)
