"""Whether stored approvals are a plan's own, or those of a former client whose file had the same name."""

from unicodedata import normalize

from pixelplan.plan.model import Plan
from pixelplan.plan.suggest import squash
from pixelplan.review.approval.changes import Changed, compare
from pixelplan.review.approval.record import Approval
from pixelplan.review.approval.snapshot import snapshot, stored_hosts


def is_same_client(approval: Approval, plan: Plan) -> bool:
    """The pixel or a host has stayed, and so has one more of pixel, host, name and actions.

    A name alone proves nothing, since it is what made two clients share a file name.
    """
    pixel, hosts = signed_pixel(approval), signed_hosts(approval)
    same_pixel, same_host = pixel == plan.pixel, not hosts.isdisjoint(stored_hosts(plan.hosts))
    if same_pixel and same_host:
        return True
    same_name = approval.client is None or squash(normalize("NFC", approval.client)) == squash(plan.client)
    same_actions = all(
        isinstance(change, Changed) and set(change.aspects) <= {"pixel", "hosts"}
        for change in compare(approval.events, snapshot(plan))
    )
    if same_pixel or same_host or pixel is None:  # No pixel is stored if nothing is sent.
        return same_name or same_actions
    # Without a browser action no host is stored, and the actions have to tell.
    return not hosts and same_name and same_actions


def signed_pixel(approval: Approval) -> str | None:
    return next((meaning.pixel for meaning in approval.events.values() if meaning.pixel), None)


def signed_hosts(approval: Approval) -> set[str]:
    return {host for meaning in approval.events.values() for host in meaning.hosts}
