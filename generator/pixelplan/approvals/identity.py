"""Whether stored approvals are a plan's own, or those of a former client whose file had the same name."""

from unicodedata import normalize

from pixelplan.approvals.changes import Changed, compare
from pixelplan.approvals.record import Approval
from pixelplan.approvals.snapshot import snapshot, stored_hosts
from pixelplan.diagnostics.suggest import squash
from pixelplan.plan.model import Plan


def is_same_client(approval: Approval, plan: Plan) -> bool:
    """Two of the client's name, its pixel and a host must have stayed.

    A name alone proves nothing, since it is what made two clients share a file name.
    """
    pixel, hosts = signed_pixel(approval), signed_hosts(approval)
    same_name = approval.client is None or is_same_name(approval.client, plan.client)
    # Every starter plan has the same made-up pixel.
    same_pixel = pixel == plan.pixel and (not plan.is_draft or _has_same_actions(approval, plan))
    if hosts:
        return same_name + same_pixel + (not hosts.isdisjoint(stored_hosts(plan.hosts))) >= 2
    # Without a browser action no host is stored, and no pixel either if nothing is sent.
    if pixel is None:
        return same_name or _has_same_actions(approval, plan)
    return same_pixel or (same_name and _has_same_actions(approval, plan))


def is_same_name(stored: str, in_plan: str) -> bool:
    """An editor may have saved the approval file with its accents taken apart."""
    return squash(normalize("NFC", stored)) == squash(in_plan)


def _has_same_actions(approval: Approval, plan: Plan) -> bool:
    return all(
        isinstance(change, Changed) and set(change.aspects) <= {"pixel", "hosts"}
        for change in compare(approval.events, snapshot(plan))
    )


def signed_pixel(approval: Approval) -> str | None:
    return next((meaning.pixel for meaning in approval.events.values() if meaning.pixel), None)


def signed_hosts(approval: Approval) -> set[str]:
    return {host for meaning in approval.events.values() for host in meaning.hosts}
