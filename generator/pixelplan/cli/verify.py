"""`pixelplan verify`: checks a browser's recording against a client's plan."""

import re
from pathlib import Path

import click

from pixelplan.check.project import load_client
from pixelplan.check.project_version import open_project
from pixelplan.cli.findings import as_annotation, print_report
from pixelplan.plan.project import Project, from_system
from pixelplan.results.record import Site
from pixelplan.results.recorded_site import RecordedSite
from pixelplan.verify.har.requests import read_requests
from pixelplan.verify.report import as_data, as_findings, as_json, as_lines, conclusion
from pixelplan.verify.verdict import Verdict, verify_recording, verify_requests

_SITES = {"live": "the live site", "staging": "the staging site", "other": "a site outside the plan"}


def _expectations(typed: tuple[str, ...]) -> dict[str, int]:
    expected: dict[str, int] = {}
    for pair in (pair for text in typed for pair in re.split(r"[,\s]+", text.strip())):
        parts = re.fullmatch(r"([^=]+)=([0-9]{1,9})", pair)
        if not parts:
            raise click.BadParameter(
                f"{pair!r} is not KEY=N. Give an action's key and a count, as in quote=1.",
                param_hint="--expect",
            )
        if expected.setdefault(parts[1], int(parts[2])) != int(parts[2]):
            raise click.BadParameter(f"{parts[1]!r} is given two different counts.", param_hint="--expect")
    return expected


@click.command()
@click.argument("client")
@click.argument("recording", metavar="FILE.har", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("more", nargs=-1, metavar="")
@click.option(
    "--consent",
    type=click.Choice(["granted", "refused"]),
    default="granted",
    show_default=True,
    help="What the tester answered in the consent banner.",
)
@click.option(
    "--expect",
    multiple=True,
    metavar="KEY=N",
    help="How often the tester did an action. Repeat it for each one; PageView is a key too.",
)
@click.option(
    "--format", "style", type=click.Choice(["text", "json", "github"]), default="text", show_default=True
)
@click.option("--record", is_flag=True, help="Store the result in plans/checks/, for `status` to show.")
@click.pass_obj
def verify(
    folder: Path,
    client: str,
    recording: Path,
    more: tuple[str, ...],
    consent: str,
    expect: tuple[str, ...],
    style: str,
    record: bool,
) -> None:
    """Check a browser's network log against a client's plan.

    Exits with 1 if the site breaks the plan, and with 2 if the recording cannot be read.
    """
    if more and not expect:
        raise click.UsageError(f"Got an extra argument ({more[0]}). Give one recording at a time.")
    expected = _expectations((*expect, *more))  # `--expect a=1 b=2` leaves b=2 as an argument.
    project = open_project(folder)
    plan, _agency = load_client(project, client)
    if record:
        recorded = RecordedSite(plan)
        verdict = verify_requests(plan, recorded.noting(read_requests(recording)), consent, expected)
        _print(verdict, recording, style)  # First, so that a damaged file does not cost the report.
        _record(project, verdict, recorded.site)
    else:
        verdict = verify_recording(plan, recording, consent, expected)
        _print(verdict, recording, style)
    if verdict.failed:
        raise SystemExit(1)


def _print(verdict: Verdict, recording: Path, style: str) -> None:
    if style == "json":
        click.echo(as_json(as_data(verdict)))
    elif style == "github":
        for finding in as_findings(verdict, from_system(recording.as_posix())):
            click.echo(as_annotation(finding))
        click.echo(conclusion(verdict))
    else:
        print_report(as_lines(verdict))


def _record(project: Project, verdict: Verdict, site: Site) -> None:
    from pixelplan.render.browser.scripts import fingerprint  # Slow to import, and often not needed.
    from pixelplan.render.templates import Templates
    from pixelplan.results.store import record_verify

    planned = fingerprint(verdict.plan, Templates(project.root, verdict.plan.language))
    file = record_verify(project, verdict, site=site, planned_fingerprint=planned)
    click.echo(f"Recorded in {project.name_of(file)}, as a check of {_SITES[site]}.", err=True)
