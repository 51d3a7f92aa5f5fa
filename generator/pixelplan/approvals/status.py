"""Says where a plan stands against its approvals."""

import datetime
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from pixelplan.approvals.aspects import Words
from pixelplan.approvals.changes import Change, compare
from pixelplan.approvals.record import Approval
from pixelplan.approvals.remarks import Remark, remarks_on
from pixelplan.approvals.revision import revision
from pixelplan.approvals.snapshot import snapshot
from pixelplan.approvals.store import approvals_of
from pixelplan.approvals.wording import Description, describe
from pixelplan.plan.model import Plan
from pixelplan.plan.project import Project

State = Literal["never", "approved", "lapsed"]


@dataclass(frozen=True)
class Step:
    """One approval, and how it differs from the one before."""

    date: datetime.date
    by: str
    revision: str
    first: bool
    changes: tuple[Change, ...]

    def described(self, words: Words) -> list[Description]:
        return [describe(change, words) for change in self.changes]


@dataclass(frozen=True)
class ApprovalStatus:
    approvals: tuple[Approval, ...] = ()
    changes: tuple[Change, ...] = ()
    """What has changed since the latest approval."""
    remarks: tuple[Remark, ...] = ()

    @property
    def latest(self) -> Approval | None:
        return self.approvals[-1] if self.approvals else None

    @property
    def state(self) -> State:
        if not self.approvals:
            return "never"
        return "lapsed" if self.changes else "approved"

    @cached_property
    def history(self) -> list[Step]:
        """Lists each approval with its changes, newest first."""
        steps = [Step(first.date, first.by, revision(first.events), True, ()) for first in self.approvals[:1]]
        steps += [
            Step(new.date, new.by, revision(new.events), False, compare(old.events, new.events))
            for old, new in pairwise(self.approvals)
        ]
        return steps[::-1]

    def described(self, words: Words, key: str | None = None) -> list[Description]:
        """Describes the changes since the latest approval: all of them, or one action's."""
        return [describe(change, words) for change in self.changes if key in (None, change.key)]

    def remarked(self, words: Words, key: str | None = None) -> list[str]:
        """Words what has changed without lapsing anything: all of it, or what concerns one action."""
        return [remark.text(words) for remark in self.remarks if key is None or key in remark.keys]


def approval_status(project: Project, plan: Plan) -> ApprovalStatus:
    """Compares the plan with its latest approval. Raises InvalidPlansError if their file breaks a rule."""
    if not (approvals := approvals_of(project, plan)):
        return ApprovalStatus()
    latest, now = approvals[-1], snapshot(plan)
    return ApprovalStatus(approvals, compare(latest.events, now), remarks_on(latest, plan, now))
