"""The files in plans/approvals/: where they are, and how an approval is added."""

import datetime
import os
from pathlib import Path

import yaml
from filelock import FileLock

from pixelplan.approvals.identity import is_same_client, signed_hosts, signed_pixel
from pixelplan.approvals.parse import parse_approvals
from pixelplan.approvals.record import FORMAT, Approval, ApprovalFile, checksum
from pixelplan.approvals.remarks import owners_of
from pixelplan.approvals.snapshot import snapshot
from pixelplan.diagnostics.finding import Finding
from pixelplan.diagnostics.invalid import InvalidPlansError
from pixelplan.errors import WrongCallError
from pixelplan.plan.addresses import readable_host
from pixelplan.plan.model import Plan
from pixelplan.plan.project import Project, slug_of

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
    """Raises InvalidPlansError, also for approvals that a renamed plan left behind or a former client's."""
    own = project.name_of(approval_file(project, plan.slug))
    if stored := read_approvals(project, plan.slug):
        if stored.same_client != plan.pixel and not is_same_client(stored.approvals[-1], plan):
            raise InvalidPlansError([_of_another_client(own, stored.approvals[-1], plan)])
        return stored.approvals
    if old := _left_behind(project, plan):
        message = f"These approvals belong to no plan, and name the pixel of {plan.slug}, which has none."
        fix = f"If that plan was renamed, rename this file to {own}. If not, move it out of this folder."
        finding = Finding("approvals-left-behind", "error", project.name_of(old), 1, 1, message, fix)
        raise InvalidPlansError([finding])
    return ()


def _of_another_client(file: str, approval: Approval, plan: Plan) -> Finding:
    names = (approval.client, *map(readable_host, sorted(signed_hosts(approval))), signed_pixel(approval))
    message = (
        f"These approvals seem to be another client's ({', '.join(filter(None, names))}), and the pages of "
        f"{plan.client} would show them."
    )
    fix = (
        "Move this file out of its folder, or give the new plan another name. If it is the same client, "
        f"end this file with the line `same_client: {plan.pixel}`."
    )
    return Finding("approvals-of-another-client", "error", file, 1, 1, message, fix)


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


def add_approval(project: Project, plan: Plan, by: str, date: datetime.date) -> tuple[Approval, ...] | None:
    """Returns every approval, the new one last. None if it only repeats the last one."""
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
    lock = project.root / ".pixelplan" / "approvals.lock"
    lock.parent.mkdir(exist_ok=True)
    with FileLock(lock):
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
        _replace(approval_file(project, plan.slug), _as_text((*earlier, approval)))
    return (*earlier, approval)


def _as_text(approvals: tuple[Approval, ...]) -> str:
    data = ApprovalFile(format=FORMAT, approvals=approvals).model_dump(mode="json", exclude_defaults=True)
    return _HEADER + yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=100)


def _replace(file: Path, text: str) -> None:
    """A crash or a full disk leaves the old file whole."""
    file = file.resolve()
    file.parent.mkdir(exist_ok=True)
    draft = file.with_name(f".{file.name}.new")
    try:
        with draft.open("wb") as output:
            output.write(text.encode())
            output.flush()
            os.fsync(output.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
