"""Rows that Meta does not get are folded away, and those that are not live are shown as such."""

import io
import json
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pixelplan.plan.event import Param, Server
from pixelplan.render.pages.stages import with_sent_actions_only
from render.pages.small_plans import NOTHING, action, custom, pages_of, plan_of, trigger, words
from support.projects import event, plan, write_project

CODE = trigger("code")
LABELS = {"planned": "Planned", "paused": "Paused", "blocked": "Blocked by Meta"}


@pytest.mark.parametrize(("status", "label"), LABELS.items())
def test_a_row_that_is_not_live_is_labelled_and_has_no_code(status, label):
    idle = action(CODE, send=custom("Later"), key="idle", status=status, server=Server(event_id="The number"))
    pages = pages_of(plan_of(action(CODE), idle))
    for page in (pages.overview("O"), pages.compare("C"), pages.sign_off("S")):
        assert f"Idle {label}" in words(page)
    own = pages.event(idle)
    assert f"# Idle ({label})" in words(own)
    assert "Meta receives Nothing, while the action is not live. Sent once live Later" in words(own)
    assert not re.search("```|Browser code|Server code|Install|custom conversion", own.decode())
    assert "Idle" not in words(pages.install("I", ""))


def test_the_picture_bridges_the_actions_that_it_leaves_out():
    whole = plan_of(
        action(CODE, key="first"),
        action(key="second", send=NOTHING, after=("first",)),
        action(key="third", status="planned", after=("second", "first")),
        action(CODE, key="last", after=("third",)),
    )
    after = {key: event.after for key, event in with_sent_actions_only(whole).events.items()}
    assert after == {"first": (), "last": ("first",)}


def test_a_plan_that_sends_nothing_yet_says_so():
    pages = pages_of(plan_of(action(status="planned")))
    for page in (pages.overview("O"), pages.compare("C")):
        assert "No action is sent to Meta at present." in words(page)


def test_the_short_list_on_the_paper_keeps_all_of_the_plans_own_words():
    row = action(
        trigger("datalayer", "joined"),
        send=NOTHING,
        key="row",
        after=("e",),
        not_when=("Staff join",),
        does_not_prove=("That they read it",),
        source="The list",
        owner="Editor",
        our_rule="Adults only.",
        params={"page": Param(from_page="path")},
        also_called={"GA4": "sign_up"},
    )
    paper = words(pages_of(plan_of(action(CODE), row)).sign_off("S"))
    assert paper.partition("2. Row ")[2].partition(" ## Approval")[0] == (
        "Counts when It happened. Own business rule Adults only. The business set this rule. It is not "
        "Meta's. Must not count Staff join Does not prove That they read it Comes after E "
        "Noticed when The site reports joined to its data layer Confirmed by The list Owner Editor "
        "Parameters page: the page's path Other tools GA4 (sign_up). This plan's code does not send it there."
    )


@pytest.fixture(scope="module")
def project(shared_project):
    sent = {f"sent{n}": event(send={"custom": f"Step{n}"}) for n in range(5)}
    unsent = {
        f"other{n}": event(
            title=f"Other {n}",
            send="nothing",
            when={"datalayer": f"other{n}"},
            also_called={"GA4": f"other{n}"},
        )
        for n in range(19)
    }
    events = {**sent, **unsent, "idle": event(title="Referral", status="paused")}
    plans = {"many": plan(publish="listed", events=events)}
    return shared_project("unsent", lambda root: write_project(root, plans))


@pytest.fixture
def open_page(web, project):
    web.serve_folder("https://agency.example/", project / "site/clients/many")

    def open_page(path):
        page = web.context.new_page()
        page.set_viewport_size({"width": 1300, "height": 900})
        page.goto(f"https://agency.example/{path}")
        return page

    return open_page


def test_the_menu_the_table_and_the_picture_unfold(open_page):
    page = open_page("index.html")
    menu = page.locator(".md-sidebar--primary")
    expect(page.locator(".stage:visible")).to_have_count(5)
    expect(page.locator(".rows tbody tr:visible")).to_have_count(5)
    expect(menu.get_by_role("link", name="Referral (Paused)")).to_be_hidden()
    for fold in (*page.locator("summary").all(), menu.locator("label.md-nav__link", has_text="Not sent")):
        fold.click()
    expect(page.locator(".stage:visible")).to_have_count(5 + 25)
    expect(page.locator(".rows tbody tr:visible")).to_have_count(25)
    menu.get_by_role("link", name="Referral (Paused)").click()
    expect(page).to_have_url("https://agency.example/events/idle.html")
    expect(page.locator("a.md-nav__link--active")).to_be_visible()


def test_twenty_unsent_rows_print_on_two_sheets(open_page):
    pdf = PdfReader(io.BytesIO(open_page("sign-off.html").pdf(format="A4")))
    sheets = [" ".join(sheet.extract_text().split()) for sheet in pdf.pages]
    assert all(f"{n + 6}. Other {n} " in " ".join(sheets) for n in range(19))
    assert sum(bool(re.search(r"\d\. Other \d", sheet)) for sheet in sheets) <= 2


@pytest.mark.slow
def test_search_and_the_agencys_pages_know_the_status(project):
    index = json.loads((project / "site/clients/many/search/search_index.json").read_text())
    assert [doc["title"] for doc in index["docs"] if doc["location"] == "events/idle.html"] == [
        "Referral (Paused)"
    ]
    overview = words((project / "private/index.html").read_bytes())
    assert re.search("Not live 1 action at 1 client .* Referral Paused Lead", overview)
    assert "Lead 1 action" not in overview and "Other 3 GA4 (other3)" in overview
    assert "24 actions" in (project / "site/index.html").read_text()
