"""Reads the files in plans/approvals/, and adds an approval to one."""

import datetime
from pathlib import Path

import yaml

from pixelplan.approvals.identity import check_none_left_behind, check_same_client
from pixelplan.approvals.parse import parse_approvals
from pixelplan.approvals.record import Approval, ApprovalFile, checksum, lowest_format
from pixelplan.approvals.remarks import owners_of
from pixelplan.approvals.replace import lock_on, replace_file
from pixelplan.approvals.snapshot import snapshot
from pixelplan.errors import WrongCallError
from pixelplan.plan.model import Plan
from pixelplan.plan.project import Project

_HEADER = """\
# Written by `pixelplan approve`: what each event meant at each sign-off, oldest first.
# Keep this file with the plan, and do not edit the events in it.
"""


def approval_file(project: Project, slug: str) -> Path:
    return project.approvals_folder / f"{slug}.yaml"


def read_approvals(project: Project, slug: str) -> ApprovalFile | None:
    file = approval_file(project, slug)
    try:
        content = file.read_bytes()
    except FileNotFoundError:
        return None
    return parse_approvals(content, file.relative_to(project.root).as_posix())


def approvals_of(project: Project, plan: Plan) -> tuple[Approval, ...]:
    """Gives the plan's approvals, oldest first. Raises InvalidPlansError if they break a rule."""
    file = approval_file(project, plan.slug)
    if stored := read_approvals(project, plan.slug):
        check_same_client(stored, plan, project.name_of(file))
        return stored.approvals
    check_none_left_behind(project, plan, project.name_of(file))
    return ()


def add_approval(project: Project, plan: Plan, by: str, date: datetime.date) -> tuple[Approval, ...] | None:
    """Records a sign-off and returns every approval, the new one last. A mere repeat gives None."""
    events = snapshot(plan)
    approval = Approval(
        date=date,
        by=by,
        client=plan.client,
        goal=plan.goal,
        owners=owners_of(plan),
        events=events,
        checksum=checksum(events),
    )
    with lock_on(project, "approvals"):
        earlier = approvals_of(project, plan)
        if earlier and date < earlier[-1].date:
            raise WrongCallError(
                f"{date} is before the last approval, of {earlier[-1].date}. "
                "Give that day or a later one with --date."
            )
        if earlier and earlier[-1] in (
            approval,
            Approval(date=date, by=by, events=events, checksum=approval.checksum),
        ):
            return None
        replace_file(approval_file(project, plan.slug), _as_text((*earlier, approval)))
    return (*earlier, approval)


def _as_text(approvals: tuple[Approval, ...]) -> str:
    stored = ApprovalFile(format=lowest_format(approvals), approvals=approvals)
    data = stored.model_dump(mode="json", exclude_defaults=True)
    return _HEADER + yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=100)
