"""Computes a plan's revision: the short name of its meaning, which stands on the signed paper."""

import hashlib
import json

from pixelplan.approvals.changes import Snapshot, essence
from pixelplan.approvals.snapshot import snapshot
from pixelplan.plan.model import Plan


def revision(events: Snapshot) -> str:
    """Hashes all that lapses an approval. Signed papers carry it, so every release must give the same."""
    meanings = sorted(
        json.dumps(essence(meaning).model_dump(mode="json", exclude_defaults=True), sort_keys=True)
        for meaning in events.values()
    )
    return hashlib.sha256("\n".join(meanings).encode()).hexdigest()[:8]


def revision_of(plan: Plan) -> str:
    return revision(snapshot(plan))
