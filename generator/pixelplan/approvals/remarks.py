"""Finds changes since an approval that lapse nothing, but that its signer would want to know of."""

from dataclasses import dataclass

from pixelplan.approvals.aspects import Words
from pixelplan.approvals.changes import Snapshot, earlier_keys
from pixelplan.approvals.identity import is_same_name
from pixelplan.approvals.record import Approval
from pixelplan.plan.model import Plan


@dataclass(frozen=True)
class GoalChanged:
    keys: tuple[str, ...]
    """The actions that it concerns, by today's keys."""
    before: str | None
    after: str | None

    def text(self, words: Words) -> str:
        _ = words.gettext
        before, after = self.before or _("None"), self.after or _("None")
        return _(
            "The goal has changed since. It was: %(before)s. It is now: %(after)s.",
            before=before,
            after=after,
        )


@dataclass(frozen=True)
class OwnerChanged:
    keys: tuple[str, ...]
    titles: tuple[str, ...]
    before: str
    after: str

    def text(self, words: Words) -> str:
        return words.gettext(
            "The owner of %(actions)s has changed since. It was: %(before)s. It is now: %(after)s.",
            actions=words.listing(self.titles),
            before=self.before,
            after=self.after,
        )


Remark = GoalChanged | OwnerChanged


def owners_of(plan: Plan) -> dict[str, str]:
    return {key: event.owner or plan.owner or "" for key, event in plan.events.items()}


def remarks_on(approval: Approval, plan: Plan, now: Snapshot) -> tuple[Remark, ...]:
    if not approval.owners:  # The first release recorded neither goal nor owners.
        return ()
    old_keys = earlier_keys(approval.events, now)
    remarks: list[Remark] = []
    if approval.goal != (old_keys.get(plan.goal, plan.goal) if plan.goal else None):
        before = approval.goal and approval.events[approval.goal].title
        concerned = tuple(key for key in now if key == plan.goal or old_keys.get(key, "") == approval.goal)
        remarks.append(GoalChanged(concerned, before, plan.goal and now[plan.goal].title))
    handed_over: dict[tuple[str, str], list[str]] = {}
    for key, owner in owners_of(plan).items():
        old = approval.owners.get(old_keys.get(key, ""), owner)
        if not is_same_name(old, owner):
            handed_over.setdefault((old, owner), []).append(key)
    for (old, owner), keys in handed_over.items():
        remarks.append(OwnerChanged(tuple(keys), tuple(now[key].title for key in keys), old, owner))
    return tuple(remarks)
