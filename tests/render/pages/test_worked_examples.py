"""The front site's questions and its worked examples agree with each other, and with `check`."""

import json
import re

import pytest

from support.pages import code_on_page
from support.projects import pixelplan, read_plan, write_project

# The name, and words of every question to which a reader with that example in mind would say yes.
EXAMPLES = {
    "webinar": ("CompleteRegistration", ["confirmed in a calendar", "seat at a webinar", "to follow up"]),
    "quote": ("Lead", ["to follow up"]),
    "newsletter": ("Lead", ["an email address"]),
    "trial": ("CompleteRegistration", ["a trial", "to follow up"]),
    "phone-tap": ("Contact", ["tap a phone"]),
}
SIMILAR = {
    "event sign-up": ("CompleteRegistration", ["confirmed in a calendar", "group event", "to follow up"]),
    "booked call": ("Schedule", ["confirmed in a calendar", "to follow up"]),
    "course application": ("SubmitApplication", ["can be refused", "to follow up"]),
    "paid course": ("Purchase", ["money", "a course", "confirmed in a calendar", "to follow up"]),
}


def first_yes(page, yeses):
    """The question's number and its name."""
    questions = page.locator(".questions li p:first-child").all_inner_texts()
    number = min(next(at for at, text in enumerate(questions) if words in text) for words in yeses)
    return number + 1, page.locator(".questions .event-name").nth(number).inner_text()


def test_the_questions_lead_each_case_to_its_name(visit):
    page, cases = visit("choose.html"), EXAMPLES | SIMILAR
    assert {case: first_yes(page, yeses)[1] for case, (_, yeses) in cases.items()} == {
        case: name for case, (name, _) in cases.items()
    }


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_passes_check_and_sends_what_the_page_says(visit, example_site, tmp_path, example):
    write_project(tmp_path, {example: code_on_page(example_site / "choose.html", example)})
    checked = pixelplan(tmp_path, "check", "--format", "json")
    assert (checked.returncode, json.loads(checked.stdout)) == (0, [])

    page = visit("choose.html")
    said = page.locator(f"#{example} ~ dl").first.inner_text()
    number, name = first_yes(page, EXAMPLES[example][1])
    (event,) = read_plan(tmp_path, example).events.values()
    assert re.match(r"Send\s+(\w+)", said)[1] == event.send.name == name
    assert f"Question {number} is the first yes" in said
    assert all(case in said.partition("Must not count")[2] for case in event.not_when)
