"""Puts a client's standing into words, for `status` and the agency's overview alike."""

from collections.abc import Iterator
from dataclasses import dataclass

from pixelplan.results.record import Check, Site
from pixelplan.results.standing import Problem, Standing

_CODE = {
    "current": "Current",
    "outdated": "Paste again",
    "other": "Other code",
    "none": "No block",
    "unknown": "Unknown",
}
_ON = {"live": "", "staging": " on staging", "other": " on another site"}
_ONLY = {"live": "", "staging": " (staging)", "other": " (another site)"}


@dataclass(frozen=True)
class Worded:
    """Plain text: nothing here is escaped."""

    code: str
    code_detail: str
    result: str
    result_detail: str
    notes: tuple[str, ...]
    """What is wrong, each with the step that mends it."""
    problems: tuple[Problem, ...]


def in_words(standing: Standing) -> Worded:
    return Worded(*_code(standing), *_result(standing), tuple(_notes(standing)), standing.problems)


def _code(standing: Standing) -> tuple[str, str]:
    only = _ONLY[standing.last.site] if standing.last else ""
    if standing.seen_by:
        return _CODE[standing.installed] + only, f"seen {standing.seen_by.date}"
    if standing.must_paste:
        return _CODE["outdated"] + only, "changed since the last check"
    return _CODE["unknown"], ""


def _result(standing: Standing) -> tuple[str, str]:
    last = standing.last
    if last is None:
        return "Unreadable" if standing.errors else "Not checked", ""
    detail = f"{last.date}, {_kind(last)}"
    if standing.goal_seen is False and last.result != "unreachable":
        detail += ", goal not seen"
    if last.result == "passed" and "failing" in standing.problems:
        return "Still failing" + _ONLY[last.site], f"passed {detail}"
    return last.result.capitalize() + _ONLY[last.site], detail


def _kind(check: Check) -> str:
    return f"{check.by} with consent refused" if check.consent == "refused" else check.by


def _notes(standing: Standing) -> Iterator[str]:
    if standing.errors:
        yield "Its file in plans/checks/ cannot be read. `pixelplan status` names the line and the fix."
    if standing.is_foreign:
        yield "Its file in plans/checks/ is another client's or another pixel's. Record a new check."
    if standing.only_refused:
        yield "Only a refusal was recorded, which a site with no code passes too. Record one with consent."
    yield from map(_failure, standing.failures)
    # A failed check that is told above has the same remedy.
    told: set[tuple[Site, str]] = {
        (check.site, key)
        for check in standing.failures
        for key, status in check.actions.items()
        if status == "failed"
    }
    for action in standing.failed_actions:
        if (action.site, action.key) not in told:
            yield (
                f"The action {action.key} failed{_ON[action.site]} on {action.date}, and has not been seen "
                "to work since. Record a check in which it is done."
            )


def _failure(check: Check) -> str:
    if check.result == "unreachable":
        return (
            f"The audit{_ON[check.site]} of {check.date} did not reach the site. "
            "Record another, or a recording of your own visit."
        )
    rules = f" ({', '.join(check.errors)})" if check.errors else ""
    command = f"{check.by} --consent refused" if check.consent == "refused" else check.by
    what = f"{_kind(check).capitalize()}{_ON[check.site]} failed on {check.date}{rules}."
    return f"{what} Once it is mended, repeat: {command} --record"
