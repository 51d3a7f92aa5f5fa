"""The agency's overview, opened from disk."""

import datetime
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from pixelplan.approvals.status import ApprovalStatus, approval_status
from pixelplan.approvals.store import add_approval
from pixelplan.diagnostics.finding import Finding
from pixelplan.plan.model import Agency
from pixelplan.plan.project import Project
from pixelplan.render.sites.overview import render_overview
from pixelplan.render.sites.summary import ClientSummary, summarise
from pixelplan.render.templates import Templates
from support.accessibility import serious_violations
from support.projects import copy_examples, event, plan, read_plan, write_project

HOSTILE = '</script><img src=x onerror=alert(1)> "&amp;'
LEAD = ".group:has(strong:text-is('Lead'))"
UNCHECKED = "Unknown Not checked"
WARNING = Finding("early-trigger", "warning", "plans/a.yaml", 7, 1, f"Too early {HOSTILE}")


@pytest.fixture(scope="module")
def summaries(tmp_path_factory):
    root = copy_examples(tmp_path_factory.mktemp("overview"))
    project = Project.at(root)
    write_project(
        root, {"odd": plan(client=HOSTILE, publish="private", goal="a", events={"a": event(title=HOSTILE)})}
    )
    for slug in ("brightdesk", "northside-heating"):
        add_approval(project, read_plan(root, slug), "Dana", datetime.date(2026, 1, 5))
    file = root / "plans/northside-heating.yaml"
    file.write_text(file.read_text("utf-8").replace("412", "413"), "utf-8")
    plans = [read_plan(root, file.stem) for file in project.plan_files()]
    return [summarise(one, [WARNING] * (one.slug == "odd"), approval_status(project, one)) for one in plans]


@pytest.fixture
def opened(browser, tmp_path):
    """Fails the test on any request but the page's own, and on any error in the console."""
    with browser.new_context() as context:
        page, requests, errors = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.extend([message.text] * (message.type == "error")))

        def open_overview(summaries):
            file = tmp_path / "index.html"
            file.write_bytes(
                render_overview(Agency(name=HOSTILE), summaries, Templates(tmp_path))["index.html"]
            )
            page.goto(file.as_uri())
            return page

        yield open_overview
        assert (len(requests), errors) == (1, [])


def rows(page, table="#clients"):
    found = page.locator(f"{table} tbody tr:visible").evaluate_all(
        "(rows) => rows.map((row) => row.innerText)"
    )
    return [" ".join(text.split()) for text in found]


def names(page):
    return page.locator("#clients tbody tr:visible th a").all_inner_texts()


def test_a_summary_survives_the_cache(summaries):
    assert [ClientSummary.model_validate_json(one.model_dump_json()) for one in summaries] == summaries


def test_every_client_and_what_each_name_means_there(opened, summaries):
    page = opened(summaries)
    page.click("#clients summary")
    odd, brightdesk, _harbour, northside, tennis = rows(page)
    assert odd.startswith(f"{HOSTILE} client.example {HOSTILE} ")
    assert odd.endswith(
        f"Private Not yet approved {UNCHECKED} 1 warning Too early {HOSTILE} plans/a.yaml:7 · early-trigger"
    )
    assert brightdesk.endswith(f"Demo request OneTrust Listed Approved 2026-01-05, Dana {UNCHECKED} None")
    assert northside.endswith(f"Lapsed Quote request {UNCHECKED} None")
    assert tennis.endswith(f"Probestunde gebucht Cookiebot Listed Not yet approved {UNCHECKED} None")
    assert [
        row.split(" The ")[0] for row in rows(page, ".group:has(strong:text-is('CompleteRegistration'))")
    ][1:2] == ["Brightdesk Trial account created"]
    assert "HubSpot accepted a demo request" in rows(page, LEAD)[1]
    assert "Renewal is due" not in page.content()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_is_accessible_and_fits_a_phone(opened, summaries, scheme):
    page = opened(summaries)
    page.emulate_media(color_scheme=scheme)
    assert serious_violations(page) == {}
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_search_filter_and_sort_at_500_clients(opened, summaries):
    copies = [summaries[0].model_copy(update={"slug": f"c{n}", "client": f"Copy {n}"}) for n in range(495)]
    page = opened([*summaries, *copies])
    assert (page.inner_text("#count"), rows(page, LEAD)) == ("500 of 500 clients", [])
    page.fill("#search", "WEISS")
    assert names(page) == ["Tennisschule Weiß"]
    page.fill("#search", "lead dispatch mailed")
    assert (names(page), len(rows(page, ".group"))) == (["Northside Heating"], 1)
    page.fill("#search", "")
    page.select_option("#show", "lapsed")
    assert names(page) == ["Northside Heating"]
    page.select_option("#show", "")
    page.click("#clients thead >> text=Client")
    assert names(page)[:3] == ["Tennisschule Weiß", "Northside Heating", "Harbour Solar"]
    page.click("#clients thead >> text=Open warnings")
    assert names(page)[0] == HOSTILE


def test_no_clients(opened):
    assert "no plans yet" in opened([]).inner_text("main")


def test_a_private_client_is_linked_beside_the_overview(opened, tmp_path):
    private = read_plan(write_project(tmp_path, {"c": plan(publish="private")}), "c")
    assert (
        opened([summarise(private, [], ApprovalStatus())]).get_attribute("#clients a", "href")
        == "clients/c/index.html"
    )


def test_every_link_of_a_built_overview_leads_to_a_page(browser, example_site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((example_site.parent / "private/index.html").as_uri())
        links = page.locator("table a").evaluate_all("(links) => links.map((link) => link.href)")
    assert len(links) == 28
    assert all((example_site / url2pathname(urlsplit(link).path)).is_file() for link in links)
