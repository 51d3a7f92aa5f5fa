"""The overview's columns and filters for recorded checks, in a browser."""

import datetime

import pytest

from results.recording import audit
from support.accessibility import serious_violations
from support.builds import client, run_build
from support.projects import write_project

NAMES = ("alder", "birch", "cedar", "elm", "fir")


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    plans = {name: client(name, number, goal=f"{name}-lead") for number, name in enumerate(NAMES)}
    plans["elm"]["staging"] = {"hosts": ["staging.example"], "pixel": "1000000000000008"}
    root = write_project(tmp_path_factory.mktemp("checked"), plans)
    audit(root, slug="alder")
    audit(root, "failed", installed="none", slug="birch")
    audit(root, "unreachable", slug="cedar")
    audit(root, site="staging", slug="elm")
    run_build(root)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((root / "private/index.html").as_uri())
        yield page


@pytest.mark.parametrize(
    ("choice", "slugs"),
    [("outdated", "birch"), ("failing", "birch cedar"), ("unchecked", "elm fir"), ("sound", "alder")],
)
def test_a_filter_shows_the_clients_that_it_counts(page, choice, slugs):
    page.select_option("#show", choice)
    shown = page.locator("#clients tbody tr:visible").evaluate_all(
        "(all) => all.map((row) => row.dataset.slug)"
    )
    assert shown == slugs.split()
    assert page.text_content(f"option[value={choice}]").endswith(f"({len(shown)})")


def test_a_row_tells_the_code_the_result_and_its_date(page):
    today = datetime.date.today()
    text = " ".join(page.text_content("#clients [data-slug=elm]").split())
    assert f"Current (staging) seen {today} Passed (staging) {today}, audit, goal not seen" in text
    assert "repeat: audit --record" in page.text_content("#clients [data-slug=birch]")


def test_the_colours_tell_good_from_bad(page):
    assert page.locator("#clients .tag.ok").all_text_contents() == ["Current", "Passed"]
    assert page.locator("#clients .tag.warn").all_text_contents() == ["No block"]
    assert page.locator("#clients .tag.bad").all_text_contents() == ["Failed", "Unreachable"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_is_accessible(page, scheme):
    page.select_option("#show", "")
    page.emulate_media(color_scheme=scheme)
    assert serious_violations(page) == {}
