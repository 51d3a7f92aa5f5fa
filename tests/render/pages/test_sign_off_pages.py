"""Approval status on the client's built pages."""

import datetime

import pytest

from pixelplan.approvals.store import add_approval
from pixelplan.plan.project import Project
from support.pages import code_on_page, text_on_page
from support.projects import build, event, plan, read_plan, write_project

pytestmark = pytest.mark.slow

HOSTILE = '<img src=x onerror=alert(1)> | **b** [a](javascript:x) {: onclick="x"}'


def client(number, **quote):
    events = {
        "quote": event(title="Quote", notes="SECRET", **quote),
        "tap": event(send="Contact", when="phone_link"),
    }
    return plan(pixel=f"100000000000001{number}", hosts=f"c{number}.example", notes="SECRET", events=events)


@pytest.fixture(scope="module")
def clients(tmp_path_factory):
    root = write_project(
        tmp_path_factory.mktemp("sign-off"), {"draft": client(1), "lapsed": client(2, value=10)}
    )
    add_approval(Project.at(root), read_plan(root, "lapsed"), "Dana", datetime.date(2026, 1, 5))
    write_project(root, {"lapsed": client(2, value=20)})
    add_approval(Project.at(root), read_plan(root, "lapsed"), HOSTILE, datetime.date(2026, 2, 6))
    write_project(root, {"lapsed": client(2, value=20, not_when=[HOSTILE])})
    return build(root) / "clients"


def test_a_plan_that_was_never_approved_looks_calm(clients):
    assert "No sign-off is recorded yet" in text_on_page(clients / "draft/index.html")
    for page in ("index.html", "sign-off.html", "events/quote.html"):
        assert "since sign-off" not in text_on_page(clients / "draft" / page)


def test_only_the_changed_action_has_lapsed(clients):
    assert "These changes need a new sign-off: Quote." in text_on_page(clients / "lapsed/index.html")
    quote, tap = (text_on_page(clients / f"lapsed/events/{key}.html") for key in ("quote", "tap"))
    assert "This action needs a new sign-off. Counts before and after cannot be compared." in quote
    assert f"Must not count None {HOSTILE}" in quote
    assert f"Approved Signed off by {HOSTILE} on February 6, 2026." in tap


def test_the_history_says_what_can_be_compared(clients):
    text = text_on_page(clients / "lapsed/sign-off.html")
    expected = [
        "Changed since sign-off",
        f"February 6, 2026: signed off by {HOSTILE}",
        "Counts before and after can be compared. Values cannot.",
        "Value $10.00 $20.00",
        "January 5, 2026: signed off by Dana",
    ]
    places = [text.rindex(words) for words in expected]
    assert places == sorted(places)


def test_names_stay_text_and_notes_stay_at_the_agency(clients):
    for file in clients.parent.rglob("*.*"):
        assert b"SECRET" not in file.read_bytes(), file
        assert file.suffix != ".html" or "<img src=x" not in file.read_text("utf-8"), file


def test_the_test_page_gives_the_commands(clients):
    assert "Save All As HAR" in text_on_page(clients / "draft/test.html")
    assert code_on_page(clients / "draft/test.html", "verify").replace("\\\n", "").split() == [
        *("pixelplan", "verify", "draft", "granted.har", "--expect", "quote=1", "--expect", "tap=1"),
        *("pixelplan", "verify", "draft", "refused.har", "--consent", "refused"),
    ]
