"""Reads a file of recorded checks, or says at which line it is damaged or too new."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pixelplan.approvals.loader import RefusedYamlError, format_above, line_of, line_of_conflict, load_as_text
from pixelplan.diagnostics.finding import InvalidPlansError
from pixelplan.diagnostics.suggest import shown
from pixelplan.results.record import FORMAT, CheckFile
from pixelplan.results.rules import DAMAGED_CHECKS, NEWER_CHECKS

MOST_BYTES = 2_000_000
"""Above what the largest plan gives with every kind of check."""
_RESTORE = "Restore it from version control, or delete it and record the checks again."


def parse_checks(content: bytes, file: str) -> CheckFile:
    """Reads the checks in a file's content. Raises InvalidPlansError."""
    # Before parsing, since a later format may hold anything.
    if later := format_above(content, FORMAT):
        raise _later_format(file, *later)
    if len(content) > MOST_BYTES:
        raise damaged(file, 1, "it is larger than any that pixelplan writes")
    if conflict := line_of_conflict(content):
        fix = "Take one side's whole file, then record the other side's check again."
        raise damaged(file, conflict, "it holds a merge conflict", fix)
    try:
        stored = CheckFile.model_validate(load_as_text(content))
    except RefusedYamlError as error:
        raise damaged(file, error.line, error.problem, error.fix or _RESTORE) from None
    except ValidationError as error:
        raise _explain(error.errors()[0], content, file) from None
    kinds = set()
    for index, check in enumerate(stored.checks):
        if check.kind in kinds:
            line = line_of(content, ("checks", index))
            raise damaged(file, line, "it holds this kind of check twice", "Remove the older of the two.")
        kinds.add(check.kind)
    return stored


def _explain(error: ErrorDetails, content: bytes, file: str) -> InvalidPlansError:
    line = line_of(content, error["loc"])
    if error["loc"] == ("format",) and error["type"] == "less_than_equal":
        return _later_format(file, line, error["input"])
    steps = (step for step in reversed(error["loc"]) if isinstance(step, str) and step != "[key]")
    key = next(map(shown, steps), None)
    if key is None:
        return damaged(file, line, "it lists no checks")
    if error["type"] == "missing":
        return damaged(file, line, f"{key} is missing")
    if error["type"] == "extra_forbidden":
        return damaged(file, line, f"{key} is not a known key")
    return damaged(file, line, f"{key} has a wrong value")


def damaged(file: str, line: int, problem: str, fix: str = _RESTORE) -> InvalidPlansError:
    message = f"This file of recorded checks is damaged: {problem}."
    return InvalidPlansError([DAMAGED_CHECKS.finding(file, line, 1, message, fix)])


def _later_format(file: str, line: int, version: object) -> InvalidPlansError:
    message = f"These recorded checks have format {version}, and this pixelplan reads up to format {FORMAT}."
    fix = "Upgrade pixelplan. The file was left as it is."
    return InvalidPlansError([NEWER_CHECKS.finding(file, line, 1, message, fix)])
