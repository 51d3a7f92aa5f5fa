"""Under `hash_routes`, a route in the fragment is part of the path."""

import pytest

from browser.test_arrivals import BROWSERS, SUBMIT, go

ROUTERS = pytest.mark.parametrize("router", ["location.hash = '%s'", "history.pushState({}, '', '%s')"])


def open_route(visit, fragment, router="location.hash = '%s'", before=""):
    visit.run(f"{before} {router % fragment}; await new Promise(setTimeout); pixelplan.status()")


@pytest.mark.parametrize(
    ("address", "leads"),
    [
        ("/app/#/thanks", 1),
        ("/app#!/Thanks/?a=1", 1),
        ("/app/thanks", 1),
        ("/app/#thanks", 0),
        ("/#/thanks", 0),
    ],
)
def test_a_loaded_route(visit, tracking, address, leads):
    visit.ready(tracking.install("routes"), path=address)
    visit.expect(PageView=1, Lead=leads)
    visit.run("skip(60000)")
    visit.page.reload()
    visit.expect(PageView=2, Lead=leads)


@BROWSERS
@ROUTERS
def test_each_route_is_a_view_and_only_a_new_arrival_counts(visit, tracking, browser_has, router):
    visit.page.goto("about:blank")
    visit.ready(browser_has, tracking.install("routes"), path="/app/#/form")
    open_route(visit, "#/thanks", router, SUBMIT)
    visit.expect(PageView=2, Lead=1)
    visit.run("skip(60000)")
    go(visit, -1)
    go(visit, 1)
    visit.expect(PageView=4, Lead=1)
    open_route(visit, "#/other", router)
    visit.run(SUBMIT)
    go(visit, -1)
    visit.expect(PageView=6, Lead=1)
    go(visit, -1)
    open_route(visit, "#/thanks", router, SUBMIT)
    visit.expect(PageView=8, Lead=2)


def test_an_anchor_is_no_view(visit, tracking):
    visit.ready(tracking.install("routes"), path="/app/")
    open_route(visit, "#prices")
    visit.expect(PageView=1)


def test_paths_everywhere(visit, tracking):
    visit.ready(tracking.install("routes"), path="/app/#/prices")
    visit.run("pixelplan.track('limited')")
    visit.expect(PageView=1, Prices=1)
    assert visit.parameters("Prices") == {"page": "/app/prices"}
    open_route(visit, "#/account/bills")
    visit.expect(PageView=1, Prices=1)
    open_route(visit, "#/offers/winter")
    visit.run("pixelplan.track('limited')")
    visit.expect(PageView=2, Prices=1, Limited=1)


@pytest.mark.parametrize(
    ("first", "then", "count"),
    [
        ("#/pay", "#/paid?ok=1&total=5", 1),
        ("#/pay", "#/paid?ok=0&total=5", 0),
        ("#/", "#/paid?ok=1&total=5", 0),
    ],
)
def test_a_routes_query_and_the_route_before(visit, tracking, first, then, count):
    visit.ready(tracking.install("routes"), path=f"/app/{first}")
    open_route(visit, then)
    visit.expect(PageView=2, Purchase=count)
    assert [hit["cd[value]"] for hit in visit.web.sent("Purchase")] == ["5"] * count


def test_a_token_in_a_routes_query_stays_out_of_the_hit(visit, tracking):
    visit.ready(tracking.install("routes"), path="/app/#/thanks?token=abc123&a=1")
    visit.expect(PageView=1, Lead=1)
    assert {hit["dl"] for hit in visit.web.hits} == {"https://client.example/app/#/thanks?a=1"}


@pytest.mark.parametrize("again", ["#/paid?ok=0&total=7", "#/paid"])
def test_the_pages_query_counts_for_one_route_only(visit, tracking, again):
    visit.ready(tracking.install("routes"), path="/app/?ok=1&total=5#/pay")
    for fragment in ("#/paid", "#/pay", again):
        open_route(visit, fragment, before="skip(60000);")
    visit.expect(PageView=4, Purchase=1)


def test_a_routes_value_hides_the_pages(visit, tracking):
    visit.ready(tracking.install("routes"), path="/app/?ok=1&total=5#/pay")
    open_route(visit, "#/paid?ok=0")
    visit.expect(PageView=2)
