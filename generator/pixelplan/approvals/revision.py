"""The short name of what a plan means. It stands on the paper that the client signs."""

import hashlib
import json

from pixelplan.approvals.changes import Snapshot, essence
from pixelplan.approvals.snapshot import snapshot
from pixelplan.plan.model import Plan


def revision(events: Snapshot) -> str:
    """Changes when an approval would lapse. Signed papers carry it, so every release must give the same."""
    meanings = sorted(
        json.dumps(essence(meaning).model_dump(mode="json", exclude_defaults=True), sort_keys=True)
        for meaning in events.values()
    )
    return hashlib.sha256("\n".join(meanings).encode()).hexdigest()[:8]


def revision_of(plan: Plan) -> str:
    return revision(snapshot(plan))
