"""Reads an approval file, or says at which line it is damaged or too new."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pixelplan.approvals.examples import example_file
from pixelplan.approvals.loader import (
    RefusedYamlError,
    format_above,
    line_of,
    line_of_conflict,
    load_as_text,
    load_as_written,
)
from pixelplan.approvals.record import FORMAT, Approval, ApprovalFile, checksum, checksum_of_data
from pixelplan.diagnostics.finding import InvalidPlansError
from pixelplan.diagnostics.rule import Rule
from pixelplan.diagnostics.suggest import closest, shown

DAMAGED_APPROVALS = Rule(
    "damaged-approvals",
    "error",
    "format",
    "An approval file is damaged",
    reason="The file is the record of what the client signed, so pixelplan neither guesses at it nor writes "
    "over it. A checksum reveals actions that were edited or cut short. Reformatting the file is harmless, "
    "and so is correcting `by` or `date`.",
    bad=example_file().replace("send: Lead", "send: Contact"),
    good=example_file(),
)
NEWER_APPROVALS = Rule(
    "newer-approvals",
    "error",
    "format",
    "An approval file needs a newer pixelplan",
    reason="The file has a later format, or keys that this pixelplan does not know although its checksums "
    "are right. Reading only a part could show a lapsed approval as standing, so the file is left as it is.",
    bad=example_file().replace("format: 1", "format: 99"),
    good=example_file(),
)

_RESTORE = "Restore it from version control or a backup, or move it away to start a new history."
_UPGRADE = "Upgrade pixelplan. The file was left as it is."


def parse_approvals(content: bytes, file: str) -> ApprovalFile:
    """Reads the approvals in a file's content. Raises InvalidPlansError."""
    # Before parsing, since a later format may hold anything.
    if later := format_above(content, FORMAT):
        raise _later_format(file, *later)
    if conflict := line_of_conflict(content):
        fix = "Finish the merge, keeping each approval whole and the oldest first."
        raise _damaged(file, conflict, "it holds a merge conflict", fix)
    try:
        stored = ApprovalFile.model_validate(load_as_text(content))
    except RefusedYamlError as error:
        raise _damaged(file, error.line, error.problem, error.fix or _RESTORE) from None
    except ValidationError as error:
        raise _explain(error.errors(), content, file) from None
    for index, approval in enumerate(stored.approvals):
        if approval.checksum != checksum(approval.events):
            problem = f"the events approved on {approval.date} were edited or cut short"
            raise _damaged(file, line_of(content, ("approvals", index)), problem)
        if approval.goal not in (None, *approval.events):
            problem = "`goal` names none of the approved events"
            raise _damaged(file, line_of(content, ("approvals", index, "goal")), problem)
    return stored


def _explain(errors: Sequence[ErrorDetails], content: bytes, file: str) -> InvalidPlansError:
    """Says why the data does not fit the model: a newer pixelplan wrote it, or it is damaged."""
    for error in errors:
        if error["loc"] == ("format",) and error["type"] == "less_than_equal":
            return _later_format(file, line_of(content, error["loc"]), error["input"])
    first = errors[0]
    line = line_of(content, first["loc"])
    key = next((shown(step) for step in reversed(first["loc"]) if isinstance(step, str)), None)
    if key is None:
        return _damaged(file, line, "it lists no approvals")
    if all(map(_may_be_an_addition, errors)) and _checksums_hold(content):
        message = f"This approval file seems to come from a newer pixelplan: this one cannot read {key}."
        return _newer(file, line, message, f"{_UPGRADE} If that key was added by hand, remove it.")
    if first["type"] == "missing":
        return _damaged(file, line, f"{key} is missing")
    if first["type"] == "extra_forbidden":
        fix = f"{_RESTORE} If a newer pixelplan wrote it, upgrade instead."
        return _damaged(file, line, f"{key} is not a known key", fix)
    return _damaged(file, line, f"{key} has a wrong value")


def _may_be_an_addition(error: ErrorDetails) -> bool:
    """Says whether a later release could cause this error. Stray text or a misspelt key is no addition."""
    if error["loc"][2:3] == ("events",):  # The checksum will tell.
        return True
    if error["type"] == "too_short":  # Pydantic adds it when no approval could be read.
        return bool(error["input"])
    if error["type"] != "extra_forbidden":
        return False
    key, known = str(error["loc"][-1]), (*ApprovalFile.model_fields, *Approval.model_fields)
    return key.isidentifier() and not closest(key, known, cutoff=0.85)


def _checksums_hold(content: bytes) -> bool:
    """Says whether each approval's events are as some pixelplan wrote them, whatever keys they have."""
    approvals: list[dict[str, Any]] = load_as_written(content)["approvals"]
    try:
        return all(checksum_of_data(one["events"]) == one["checksum"] for one in approvals)
    except (KeyError, TypeError):
        return False


def _damaged(file: str, line: int, problem: str, fix: str = _RESTORE) -> InvalidPlansError:
    message = f"This approval file is damaged: {problem}."
    return InvalidPlansError([DAMAGED_APPROVALS.finding(file, line, 1, message, fix)])


def _later_format(file: str, line: int, version: object) -> InvalidPlansError:
    return _newer(
        file,
        line,
        f"This approval file has format {version}, and this pixelplan reads up to format {FORMAT}.",
    )


def _newer(file: str, line: int, message: str, fix: str = _UPGRADE) -> InvalidPlansError:
    return InvalidPlansError([NEWER_APPROVALS.finding(file, line, 1, message, fix)])
