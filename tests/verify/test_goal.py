"""A recording without the goal passes, and its summary says first that the goal was never seen."""

import json

import pytest

from pixelplan.verify.report import conclusion, goal_unseen
from support.commands import run_command
from support.projects import event, plan, write_project
from verify.hars import hit, opened, page, write_har

EVENTS = {"quote": event(), "tap": event(send="Contact", when="phone_link")}
PLAN = plan(goal="quote", events=EVENTS)
UNSEEN = "The goal, quote, was never seen, so nothing shows that it is counted."


def test_each_format_says_so_and_the_verdict_stays(tmp_path):
    root, file = write_project(tmp_path, {"c": PLAN}), write_har(tmp_path / "a.har", opened())
    text, github, data = (
        run_command(root, "verify", "c", file, "--format", style).stdout
        for style in ("text", "github", "json")
    )
    summary = f"{UNSEEN} No errors in what was recorded. Not seen, and so not checked: tap."
    assert text.splitlines()[-1] == summary
    annotation, last = github.splitlines()
    assert (annotation.startswith("::warning "), UNSEEN in annotation, last) == (True, True, summary)
    report = json.loads(data)
    assert (report["goal_unseen"], report["verdict"], report["findings"]) == (True, "passed", [])


def test_it_comes_before_the_errors_too(verdict_of):
    assert conclusion(verdict_of(PLAN, opened(), quote=1)).startswith(f"{UNSEEN} Failed: 1 error.")


@pytest.mark.parametrize(
    ("typed", "entries", "consent"),
    [
        (PLAN, [*opened(), hit("Lead")], "granted"),
        (PLAN, [page()], "refused"),
        (PLAN, [page()], "undecided"),
        (plan(events=EVENTS), opened(), "granted"),
        (
            plan(goal="won", events={**EVENTS, "won": event(send={"custom": "Won"}, when={"crm": "Won"})}),
            opened(),
            "granted",
        ),
    ],
    ids=["seen", "refused", "undecided", "no goal", "not in the browser"],
)
def test_it_is_not_said_if_the_goal_came_or_could_not(verdict_of, typed, entries, consent):
    verdict = verdict_of(typed, entries, consent)
    assert (goal_unseen(verdict), "goal" in conclusion(verdict)) == (False, False)
