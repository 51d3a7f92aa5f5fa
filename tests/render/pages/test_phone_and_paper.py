"""Tables as cards on a phone, and whole on paper."""

import re

import pytest

from support.projects import build, plan, write_project

pytestmark = pytest.mark.slow

COMPARISONS = ["compare.html", "clients/brightdesk/compare.html", "clients/tennisschule-weiss/compare.html"]
CELLS = """(cells) => cells.filter((cell) => cell.checkVisibility()).map((cell) => ({
  right: cell.getBoundingClientRect().right,
  width: cell.offsetWidth,
  cut: cell.scrollWidth > cell.clientWidth,
  label: getComputedStyle(cell, "::before").content,
}))"""


def on_a_phone(visit, path):
    page = visit(path)
    page.set_viewport_size({"width": 360, "height": 740})
    return page


@pytest.mark.parametrize("width", [360, 740, 1300])
def test_the_overview_says_what_must_not_count_and_who_answers(visit, width):
    page = visit("clients/brightdesk/index.html")
    page.set_viewport_size({"width": width, "height": 740})
    card = " ".join(page.locator(".rows tr", has_text="Trial account created").inner_text().split())
    assert "Must not count A teammate accepts an invitation" in card
    assert "Owner Product engineering" in card
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("path", COMPARISONS)
def test_a_comparison_is_labelled_cards_on_a_phone(visit, path):
    cells = on_a_phone(visit, path).locator(".matrix tbody td").evaluate_all(CELLS)
    assert len(cells) >= 50
    assert all(cell["width"] > 300 and cell["right"] <= 360 and not cell["cut"] for cell in cells)
    assert all(re.fullmatch(r'"\w.+"', cell["label"]) for cell in cells)


def test_the_server_fields_are_cards_on_a_phone(visit):
    fields = on_a_phone(visit, "clients/brightdesk/events/trial.html").locator(".rows--fields")
    assert all(cell["right"] <= 360 and not cell["cut"] for cell in fields.locator("td").evaluate_all(CELLS))
    name, sent_as, holds = (
        fields.locator("tr", has_text="client_user_agent").locator("td").evaluate_all(CELLS)
    )
    assert (name["label"], sent_as["label"]) == ('"In the record"', '"Sent as"')
    assert holds["width"] > 300


@pytest.mark.parametrize("path", COMPARISONS)
@pytest.mark.parametrize("printable_width", [680, 702], ids=["A4", "Letter"])
def test_a_printed_comparison_has_all_its_columns(visit, path, printable_width):
    page = visit(path)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": printable_width, "height": 900})
    for table in page.locator(".matrix").all():
        assert len(table.locator("thead th").evaluate_all(CELLS)) == 5
        for cell in table.locator("th, td").evaluate_all(CELLS):
            assert cell["right"] <= printable_width and cell["width"] > 80 and not cell["cut"]


def test_print_styles_follow_the_built_in_ones_and_a_projects_own_follow_those(tmp_path):
    (tmp_path / "site_src/assets").mkdir(parents=True)
    for name in ("agency.css", "tables.css"):
        (tmp_path / "site_src/assets" / name).write_text("h1 { color: red }")
    site = build(write_project(tmp_path, {"a": plan(publish="listed")}))
    for page in ("compare.html", "clients/a/compare.html"):
        sheets = re.findall(r'href="assets/(\w+)\.css"', (site / page).read_text())
        assert sheets[-2:] == ["print", "agency"] and {"tables", "theme", "brand"} < {*sheets}
