"""The Sign-off page shows all that an approval records, and names it on every sheet."""

import datetime
import html
import io
import json
import re

import pytest
from pypdf import PdfReader

from pixelplan.approvals.changes import EFFECTS, compare
from pixelplan.approvals.revision import revision_of
from pixelplan.approvals.snapshot import snapshot
from pixelplan.approvals.status import ApprovalStatus
from pixelplan.approvals.store import add_approval
from pixelplan.plan.model import Agency
from pixelplan.plan.project import Project
from pixelplan.render.escape.prose import prose_html, unfolded
from pixelplan.render.pages.client_pages import ClientPages
from pixelplan.render.templates import Templates
from support.builds import edit
from support.pages import text_on_page
from support.projects import ROOT, build, copy_examples, pixelplan, read_plan, write_project

PLAN = """\
client: Test Client
pixel: 1000000000000009
hosts: client.example
consent: {platform: onetrust}
currency: USD
owner: Marketing
mirror: gtag
events:
  quote:
    send: Lead
    when: [{contact_form_7: 412}, {click: {id: .go, within: main}}]
    on_pages: /quote
    means: The website accepted it.
    not_when: A test
    estimate: {value: 90, basis: Past sales}
  visit:
    send: Schedule
    when: {cal_com: {id: 7, origin: cal.client.example}}
    place: remote
    our_rule: It lasts an hour.
    means: A visit is confirmed.
  order:
    send: Purchase
    when: {thank_you_page: /paid}
    means: It is paid.
    value: {from_query: total}
    params: {tier: {one_of: [team, solo], from_query: plan}}
  won:
    send: {custom: Won}
    when: {crm: Signed}
    source: Dispatch
    means: The deal is signed.
  came:
    send: nothing
    when: {crm: Came}
    source: Register
    value: 5
    means: The person came.
  joined:
    send: {custom: Joined}
    when: {datalayer: {id: joined, where: {list: news}}}
    means: The list has the address.
    params: {topic: {type: text, from: form.topic}}
    estimate: {from: lead.worth, basis: By topic}
    match: {email: {field: "#mail"}}
    also_called: {GA4: sign_up}
  later:
    status: planned
    send: {custom: Later}
    when: {frame_message: {origin: "https://tool.example", where: {type: done}}}
    means: The tool is done.
"""
EDITS = [
    ("send", "custom: Won", "custom: Closed", "Closed"),
    ("when", "412", "999", "Contact Form 7 accepts a submission (form: 999)"),
    ("when", "within: main", "within: footer", "inside footer"),
    ("when", ".go", ".send", "clicks the part of the page that its code calls .send"),
    ("when", ".go", "'a[href$=\".pdf\"]'", "clicks a link whose address ends in .pdf"),
    ("when", "id: 7", "id: 8", "for the event type 8"),
    ("when", "cal.client.example", "büro.example", "served from https://büro.example"),
    ("when", "/paid", "/done", "thank-you page /done"),
    ("when", "crm: Came", "crm: Showed", "reaches the stage Showed"),
    ("on_pages", "/quote", "/offer", "only on /offer"),
    ("on_pages", "source: Dispatch", "source: Dispatch\n    on_pages: /idle", "Only on these pages /idle"),
    ("means", "It is paid.", "It is billed.", "It is billed."),
    ("not_when", "A test", "A trial run", "A trial run"),
    ("our_rule", "an hour", "a day", "It lasts a day."),
    ("source", "Dispatch", "The diary", "Confirmed by The diary"),
    ("place", "remote", "at_customer", "At the customer's."),
    ("diagnostic", "source: Dispatch", "source: Dispatch\n    diagnostic: true", "stays out of the totals"),
    ("value", "value: 90", "value: 95", "$95.00, an estimate"),
    ("value", "from_query: total", "from_query: sum", "read from sum in the page's address"),
    ("value", "value: 5", "value: 6", "$6.00"),
    ("value", "USD", "CAD", "CA$90.00"),
    ("params", "from_query: plan", "from_query: plan, optional: true", "(optional)"),
    ("server", "source: Dispatch", "source: Dispatch\n    action_source: phone_call", "happened by phone"),
    ("server", "place: remote", "place: remote\n    server: {event_id: The booking}", "Browser and Server"),
    ("pixel", "0009", "0008", "1000000000000008"),
    ("hosts", "hosts: client.example", "hosts: müller-söhne.example", "Websites müller-söhne.example"),
    ("no_pixel_on", "owner: Marketing", "owner: Marketing\nno_pixel_on: /me/*", "No pixel on /me/*"),
    ("consent", "onetrust", "cookiebot", "Cookiebot"),
    ("consent", "onetrust", "onetrust, category: C0002", "category: C0002"),
    ("consent", "onetrust", "onetrust, honour_gpc: no", "Global Privacy Control Ignored"),
    ("limited_data_use", "onetrust", "onetrust, limited_data_use: yes", "Limited Data Use On"),
    ("when", "list: news", "list: offers", "where list is “offers”"),
    ("when", "id: joined", "id: joined, gtag: true", "or through gtag"),
    ("when", "/paid", "{id: /paid, coming_from: /pay}", "coming from /pay"),
    ("when", "tool.example", "other.example", "from https://other.example"),
    ("params", "form.topic", "form.theme", "read from form.theme"),
    ("params", "type: text, from: form.topic", "from_page: path", "topic: the page's path"),
    ("value", "lead.worth", "lead.margin", "read from lead.margin"),
    ("status", "planned", "blocked", "Blocked by Meta"),
    ("send", "custom: Later", "custom: Soon", "Sent once live Soon"),
    (
        "server",
        "status: planned",
        "status: planned\n    server: {event_id: A number}",
        "from Browser and Server",
    ),
    ("match", "#mail", "#address", "read from the form field #address"),
    ("match", "match: {", "match: {city: {from: town}, ", "email address and city"),
    (
        "announced",
        "place: remote",
        "place: remote\n    also_called: {GA4: book}",
        "(book). This plan's code announces",
    ),
    ("ads_conversion", "sign_up}", "sign_up}\n    google_ads: AW-100000001/Label1", "for GA4 and Google Ads"),
    ("hash_routes", "mirror: gtag", "mirror: gtag\nhash_routes: true", "is read as part of the path"),
]


@pytest.fixture(scope="module")
def templates():
    return Templates(ROOT)


def paper(plan, templates):
    markup = ClientPages(plan, Agency(), ApprovalStatus(), templates).sign_off("Sign-off").decode()
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


@pytest.mark.parametrize(("aspect", "old", "new", "words"), EDITS)
def test_whatever_lapses_an_approval_can_be_read_on_the_paper(tmp_path, templates, aspect, old, new, words):
    before, after = (
        read_plan(write_project(tmp_path, {"c": t}), "c") for t in (PLAN, PLAN.replace(old, new))
    )
    assert {change.aspects for change in compare(snapshot(before), snapshot(after))} == {(aspect,)}
    assert words not in paper(before, templates)
    assert words in paper(after, templates)
    assert revision_of(before) not in paper(after, templates)


def test_no_aspect_is_left_untried():
    assert {aspect for aspect, *_ in EDITS} == set(EFFECTS)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Northside's approval has lapsed for one action. Brightdesk's stands, with a new goal and owner."""
    root = copy_examples(tmp_path_factory.mktemp("paper"))
    northside, brightdesk = (root / f"plans/{slug}.yaml" for slug in ("northside-heating", "brightdesk"))
    edit(northside, "client: Northside Heating", 'client: Northside "Heating" <b>&')
    edit(northside, "accepted a quote request and", "**accepted** a quote request and")
    for slug in ("northside-heating", "brightdesk"):
        add_approval(Project.at(root), read_plan(root, slug), "Dana", datetime.date(2026, 1, 5))
    edit(northside, "mailed it to dispatch", "[stored](https://crm.example) it")
    edit(brightdesk, "goal: demo", "goal: trial")
    edit(brightdesk, "owner: Revenue operations", "owner: Sales")
    build(root)
    return root


def open_page(web, project, path):
    web.serve_folder("https://agency.example/", project / "site/clients")
    page = web.context.new_page()
    page.goto(f"https://agency.example/{path}")
    return page


@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_each_printed_sheet_names_the_client_and_the_revision(web, project, size):
    revision = json.loads((project / "site/clients/northside-heating/downloads/plan.json").read_text())[
        "revision"
    ]
    pdf = open_page(web, project, "northside-heating/sign-off.html").pdf(format=size)
    sheets = [" ".join(sheet.extract_text().split()) for sheet in PdfReader(io.BytesIO(pdf)).pages]
    assert len(sheets) > 2
    assert all(f'Northside "Heating" <b>& · Revision {revision}' in sheet for sheet in sheets)
    assert f"I have read revision {revision} of this plan" in sheets[-1]


@pytest.mark.slow
def test_the_revision_on_the_paper_is_the_one_that_approve_takes(project, tmp_path):
    shown = re.search(
        r"Revision (\w+)", text_on_page(project / "site/clients/tennisschule-weiss/sign-off.html")
    )
    result = pixelplan(
        copy_examples(tmp_path), "approve", "tennisschule-weiss", "--by", "Kim", "--revision", shown[1]
    )
    assert result.returncode == 0, result.stderr


def test_a_lapse_shows_at_the_top_and_on_its_action(web, project):
    page = open_page(web, project, "northside-heating/sign-off.html")
    top = page.locator("article").inner_text().split("1. Quote request")[0]
    assert "These changes need a new sign-off: Quote request." in top
    (lapsed,) = page.locator(".signed-action", has_text="needs a new sign-off").all()
    assert lapsed.locator("h2").inner_text() == "1. Quote request"
    for place in (lapsed, open_page(web, project, "northside-heating/events/quote.html")):
        table = place.locator(".rows--change")
        assert table.locator("strong").all_inner_texts() == ["accepted", "accepted"]
        assert table.locator("a").get_attribute("href") == "https://crm.example"


@pytest.mark.parametrize(
    "markdown",
    ["All of:\n- a name\n- a town", "- a name\n- a town", "Both.\n1. A name\n2. A town", "Mon - Fri only"],
)
def test_a_stored_text_is_shown_as_it_was_written(markdown):
    assert prose_html(unfolded(" ".join(markdown.split()))) == prose_html(markdown)


def test_a_new_goal_or_owner_is_noted_beside_approved(project):
    signed = "Approved Signed off by Dana on January 5, 2026."
    goal = "The goal has changed since. It was: Demo request. It is now: Trial account created."
    owner = (
        "The owner of Sales-qualified lead has changed since. It was: Revenue operations. It is now: Sales."
    )
    pages = project / "site/clients/brightdesk"
    for name in ("index.html", "sign-off.html"):
        assert f"{signed} {goal} {owner}" in text_on_page(pages / name)
    assert f"{signed} {goal} Acceptance" in text_on_page(pages / "events/trial.html")
    assert f"{signed} {owner}" in text_on_page(pages / "events/qualified.html")
    assert f"{signed} Acceptance" in text_on_page(pages / "events/partner.html")
    assert goal in html.unescape((project / "private/index.html").read_text())
    assert owner in pixelplan(project, "diff", "brightdesk", "--strict").stdout
