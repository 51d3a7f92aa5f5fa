"""Long names, titles and addresses, measured in Chromium."""

import pytest

from pixelplan.render.pages.label import label_lines
from support.projects import build, event, plan, write_project

SITE = "https://agency.example/"
TITLES = [
    "Request for a no-obligation quotation for a replacement boiler, sent through the website",
    "Wärmepumpenförderungsantragsunterlagenanforderung",
    "MEMBERSHIP WELCOME WORKSHOP BOOKED",
    "Заявка на замену отопительного оборудования",
    "ウェブサイトから送信された見積もりの依頼",
]
ADDRESS = "https://client.example/quotes/new/boilers/replacement/with/heat/pump/and/subsidy"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    events = {
        f"e{number}": event(
            title=title,
            send={"custom": f"HeatPumpSubsidyApplicationDocumentsRequested{number}"},
            means=f"The form at {ADDRESS} stored a request.",
        )
        for number, title in enumerate(TITLES)
    }
    client = plan(client="Featherstonehaugh, Cholmondeley & Marjoribanks Residential Heating", events=events)
    return build(write_project(tmp_path_factory.mktemp("long"), {"long": client}))


@pytest.fixture
def page(web, site):
    web.serve_folder(SITE, site / "clients/long")
    return web.context.new_page()


def test_every_label_stays_inside_its_box(page):
    page.goto(f"{SITE}index.html")
    spare = page.locator(".stage text").evaluate_all("""texts => texts.map((text) => {
        const [label, box] = [text, text.parentNode.querySelector("rect")].map((part) => part.getBBox());
        const above = label.y - box.y;
        return Math.min(box.width - label.width, above, box.height - label.height - above);
    })""")
    assert len(spare) > 2 * len(TITLES)
    assert min(spare) > 0


def test_the_comparison_keeps_every_column_readable(page):
    page.set_viewport_size({"width": 1300, "height": 800})
    page.goto(f"{SITE}compare.html")
    assert page.locator(".matrix").first.evaluate("box => box.scrollWidth - box.clientWidth") == 0
    headings = page.locator(".matrix__table--actions thead th")
    assert min(headings.evaluate_all("cells => cells.map((cell) => cell.offsetWidth)")) >= 120


def test_no_page_is_wider_than_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    for name in ("index", "compare", "sign-off", "install", "test", "events/e1"):
        page.goto(f"{SITE}{name}.html")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Job booked", ["Job booked"]),
        ("A no-obligation quote", ["A no-", "obligation", "quote"]),
        ("aaaaaaaaaaaa", ["aaaaaaaaaa", "aa"]),
        ("one by one and one by one and one by one", ["one by one", "and one by", "one and o…"]),
    ],
)
def test_a_label_breaks_between_words_where_it_can(text, lines):
    assert label_lines(text, 7.1, 3) == lines
