"""Lists the rules on approval files. All are errors, and `accept` takes none."""

from pixelplan.approvals import identity, parse

APPROVAL_RULES = (
    parse.DAMAGED_APPROVALS,
    parse.NEWER_APPROVALS,
    identity.APPROVALS_LEFT_BEHIND,
    identity.APPROVALS_OF_ANOTHER_CLIENT,
)
