"""Checks that an approval file belongs to its plan, which a reused or changed file name can undo."""

import os
from pathlib import Path
from unicodedata import normalize

from pixelplan.approvals.changes import Changed, compare
from pixelplan.approvals.examples import example_file
from pixelplan.approvals.record import Approval, ApprovalFile
from pixelplan.approvals.snapshot import snapshot, stored_hosts
from pixelplan.diagnostics.finding import InvalidPlansError
from pixelplan.diagnostics.rule import Rule
from pixelplan.diagnostics.suggest import squash
from pixelplan.plan.addresses import readable_host
from pixelplan.plan.model import Plan
from pixelplan.plan.project import Project, slug_of

APPROVALS_LEFT_BEHIND = Rule(
    "approvals-left-behind",
    "error",
    "format",
    "A renamed plan left its approvals behind",
    reason="An approval file has the name of its plan. This plan has none, and a file that belongs to no "
    "plan names its pixel. Unless that file is renamed too, the pages would say that nobody has signed.",
    bad=example_file("old-shop"),
    good=example_file("shop"),
)
APPROVALS_OF_ANOTHER_CLIENT = Rule(
    "approvals-of-another-client",
    "error",
    "advice",
    "The approvals seem to be another client's",
    reason="When a new client's plan takes a former client's file name, its pages would show the former "
    "client's sign-offs. So two of these three must be as in the last approval: the client's name, the pixel "
    "and one of the hosts. If it is the same client all the same, end the approval file with `same_client:` "
    "and the plan's pixel.",
    bad=example_file(client="Former Shop", pixel="1000000000000002", host="former.example"),
    good=example_file(client="Former Shop"),
)


def check_same_client(stored: ApprovalFile, plan: Plan, file: str) -> None:
    """Raises InvalidPlansError if the approvals seem to be those of a former client."""
    last = stored.approvals[-1]
    if stored.same_client == plan.pixel or _is_same_client(last, plan):
        return
    names = (last.client, *map(readable_host, sorted(_signed_hosts(last))), _signed_pixel(last))
    message = (
        f"These approvals seem to be another client's ({', '.join(filter(None, names))}), and the pages of "
        f"{plan.client} would show them."
    )
    fix = (
        "Move this file out of its folder, or give the new plan another name. If it is the same client, "
        f"end this file with the line `same_client: {plan.pixel}`."
    )
    raise InvalidPlansError([APPROVALS_OF_ANOTHER_CLIENT.finding(file, 1, 1, message, fix)])


def check_none_left_behind(project: Project, plan: Plan, own: str) -> None:
    """Raises InvalidPlansError if the plan's approvals seem to lie under another name than `own`."""
    if old := _left_behind(project, plan):
        message = f"These approvals belong to no plan, and name the pixel of {plan.slug}, which has none."
        fix = f"If that plan was renamed, rename this file to {own}. If not, move it out of this folder."
        raise InvalidPlansError([APPROVALS_LEFT_BEHIND.finding(project.name_of(old), 1, 1, message, fix)])


def _left_behind(project: Project, plan: Plan) -> Path | None:
    folder = project.approvals_folder
    if not folder.is_dir():
        return None
    # A build asks this for hundreds of clients, so plain names rule out most files first.
    for name in sorted(set(os.listdir(folder)) - set(os.listdir(project.plans_folder))):  # noqa: PTH208
        file = folder / name
        names_pixel = file.suffix == ".yaml" and file.is_file() and plan.pixel.encode() in file.read_bytes()
        if names_pixel and not name.startswith(".") and file.stem not in map(slug_of, project.plan_files()):
            return file
    return None


def _is_same_client(approval: Approval, plan: Plan) -> bool:
    """Says whether two of the client's name, its pixel and a host have stayed.

    A name alone proves nothing, since it is what made two clients share a file name.
    """
    pixel, hosts = _signed_pixel(approval), _signed_hosts(approval)
    same_name = approval.client is None or is_same_name(approval.client, plan.client)
    # Every starter plan has the same made-up pixel.
    same_pixel = pixel == plan.pixel and (not plan.is_draft or _has_same_actions(approval, plan))
    same_host = not hosts.isdisjoint(stored_hosts(plan.hosts))
    # Without a browser action no host is stored, and no pixel if Meta gets nothing.
    if pixel is None:
        return same_name or same_host or _has_same_actions(approval, plan)
    if hosts:
        return same_name + same_pixel + same_host >= 2
    return same_pixel or (same_name and _has_same_actions(approval, plan))


def is_same_name(stored: str, in_plan: str) -> bool:
    """Compares two names, though an editor may have saved the stored one with its accents taken apart."""
    return squash(normalize("NFC", stored)) == squash(in_plan)


def _has_same_actions(approval: Approval, plan: Plan) -> bool:
    return all(
        isinstance(change, Changed) and set(change.aspects) <= {"pixel", "hosts"}
        for change in compare(approval.events, snapshot(plan))
    )


def _signed_pixel(approval: Approval) -> str | None:
    return next((meaning.pixel for meaning in approval.events.values() if meaning.pixel), None)


def _signed_hosts(approval: Approval) -> set[str]:
    return {host for meaning in approval.events.values() for host in meaning.hosts}
