"""Writes the clients' statuses as a table for people, as data for programs, and as annotations for GitHub."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import click

from pixelplan.check.client_status import ClientStatus
from pixelplan.cli.findings import as_annotation, as_remark, printable
from pixelplan.results.record import Check
from pixelplan.results.standing import Standing
from pixelplan.results.wording import in_words

_HEADINGS = ("Client", "Approval", "Installed code", "Last check")
_PROBLEMS = ("unreadable", "unapproved", "unchecked", "failing", "outdated")


def as_table(clients: Sequence[ClientStatus]) -> Iterator[str]:
    """Gives a row for each client, and then what to do about each failure."""
    if not clients:
        return
    rows = [_HEADINGS, *map(_cells, clients)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading, *lines = (printable("  ".join(map(str.ljust, row, widths))).rstrip() for row in rows)
    yield click.style(heading, bold=True)
    yield from lines
    yield ""
    if notes := [printable(f"{client.slug}: {note}") for client in clients for note in _notes(client)]:
        yield from (*notes, "")


def conclusion(clients: Sequence[ClientStatus]) -> str:
    if not clients:
        return 'There are no plans yet. Start one with: pixelplan new "Client name"'
    counts = Counter(problem for client in clients for problem in client.problems)
    found = ", ".join(f"{counts[problem]} {problem}" for problem in _PROBLEMS if counts[problem])
    return f"{len(clients)} client{'s' if len(clients) > 1 else ''}: {found or 'no problems'}."


def as_annotations(clients: Sequence[ClientStatus], *, strict: bool, name_all: bool) -> Iterator[str]:
    """Gives an annotation for each client with a problem. A public repository's logs are public too."""
    for number, client in enumerate(clients, 1):
        if not client.problems:
            continue
        message = f"{', '.join(client.problems).capitalize()}."
        # A plan with errors may be meant to be private.
        if name_all or (client.plan and client.plan.publish == "listed"):
            yield from map(as_annotation, client.errors)
            title, *cells = _cells(client)
            facts = (f"{heading}: {cell}." for heading, cell in zip(_HEADINGS[1:], cells, strict=True))
            message = " ".join([message, *facts, *_notes(client)])
        else:
            title = f"Client {number}"
        yield as_remark("error" if strict or client.errors else "warning", title, message)


def as_data(client: ClientStatus) -> dict[str, object]:
    standing, approval = client.standing or Standing(), client.approval
    return {
        "client": client.slug,
        "problems": client.problems,
        "approval": approval.state if approval else None,
        "approved_on": str(approval.latest.date) if approval and approval.latest else None,
        "installed": standing.installed,
        "installed_seen_on": str(standing.seen_by.date) if standing.seen_by else None,
        "must_paste": standing.must_paste,
        "last_check": _check_as_data(standing.last) if standing.last else None,
        "goal_seen": standing.goal_seen,
        "failures": list(map(_check_as_data, standing.failures)),
        "failed_actions": [{**asdict(one), "date": str(one.date)} for one in standing.failed_actions],
        "errors": [
            {
                "rule": one.rule,
                "file": one.file,
                "line": one.line,
                "message": f"{one.message} {one.fix}".strip(),
            }
            for one in client.errors
        ],
    }


def _check_as_data(check: Check) -> dict[str, object]:
    keys = {"date", "by", "site", "consent", "result", "errors", "warnings", "actions"}
    return check.model_dump(mode="json", include=keys)


def _cells(client: ClientStatus) -> tuple[str, str, str, str]:
    if client.standing is None:
        return client.slug, "Plan has errors", "Unknown", "Unknown"
    words = in_words(client.standing)
    code = ", ".join(filter(None, (words.code, words.code_detail)))
    return client.slug, _approval(client), code, ", ".join(filter(None, (words.result, words.result_detail)))


def _approval(client: ClientStatus) -> str:
    if client.approval is None:
        return "Unreadable"
    if client.approval.latest is None:
        return "Not yet approved"
    return "Lapsed" if client.approval.changes else f"Approved {client.approval.latest.date}"


def _notes(client: ClientStatus) -> tuple[str, ...]:
    """Gives none for checks that cannot be read, since their error is printed in full."""
    return in_words(client.standing).notes if client.standing and not client.standing.errors else ()
