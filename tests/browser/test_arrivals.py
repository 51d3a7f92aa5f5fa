"""A page counts only with the right query, and only for a visitor who comes from the right place."""

import pytest

from browser.visit import YES, script

NO_NAVIGATION_API = script("window.navigation = undefined")
BROWSERS = pytest.mark.parametrize("browser_has", ["", NO_NAVIGATION_API], ids=["Navigation API", "without"])
STRIP = script("history.replaceState(null, '', location.pathname)")
SUBMIT = "document.body.dispatchEvent(new Event('submit'));"


def route(visit, address, before=""):
    visit.run(f"{before} history.pushState(null, '', '{address}'); pixelplan.status()")


def go(visit, steps):
    visit.run(
        f"await new Promise((done) => {{ onpopstate = done; history.go({steps}) }}); pixelplan.status()"
    )


@pytest.mark.parametrize(
    ("address", "counted"),
    [
        ("/contact?sent=1", "Lead"),
        ("/contact/?utm_source=ad&sent=1#form", "Lead"),
        ("/contact", None),
        ("/contact?sent=0", None),
        ("/contact?sent=11", None),
        ("/contact?unsent=1", None),
        ("/contact#sent=1", None),
        ("/other?sent=1", None),
        ("/paid?redirect_status=succeeded&total=5", "Purchase"),
        ("/paid?redirect_status=failed&total=5", None),
    ],
)
def test_the_query(visit, tracking, address, counted):
    visit.ready(tracking.install("pages"), path=address)
    visit.expect(PageView=1, **({counted: 1} if counted else {}))


def test_a_reload_is_no_new_success(visit, tracking):
    visit.ready(tracking.install("pages"), path="/contact?sent=1")
    visit.expect(PageView=1, Lead=1)
    visit.run("sessionStorage.clear()")
    visit.page.context.clear_cookies()
    visit.page.reload()
    visit.expect(PageView=2, Lead=1)


@BROWSERS
def test_a_query_that_a_script_sets(visit, tracking, browser_has):
    visit.ready(browser_has, tracking.install("pages"), path="/contact")
    route(visit, "?sent=1", SUBMIT)
    visit.expect(PageView=1, Lead=1)
    visit.run("skip(60000)")
    go(visit, -1)
    go(visit, 1)
    visit.expect(PageView=1, Lead=1)
    go(visit, -1)
    route(visit, "?sent=1", SUBMIT)
    visit.expect(PageView=1, Lead=2)


def test_a_form_that_was_reloaded_before_it_was_sent(visit, tracking):
    visit.ready(tracking.install("pages"), path="/contact")
    visit.page.reload()
    route(visit, "?sent=1", SUBMIT)
    visit.expect(PageView=2, Lead=1)


@pytest.mark.parametrize("stripped", ["before us", "after us"])
def test_a_query_that_the_site_removes_before_the_yes(visit, tracking, stripped):
    scripts = [STRIP, tracking.install("pages")]
    order = scripts if stripped == "before us" else scripts[::-1]
    visit.open(*order, script("pixelplan.setConsent(false)"), path="/paid?redirect_status=succeeded&total=5")
    visit.expect_silence()
    visit.run("pixelplan.setConsent(true)")
    visit.expect(PageView=1, Purchase=1)
    assert visit.parameters("Purchase")["value"] == "5"


def test_each_listed_step_of_a_page_counts_once(visit, tracking):
    visit.ready(tracking.install("pages"), path="/signup?step=1")
    for step in (2, 3, 4):
        route(visit, f"?step={step}")
    visit.expect(PageView=1, Step=2)
    go(visit, -1)
    go(visit, -1)
    visit.expect(PageView=1, Step=2)


@pytest.mark.parametrize(
    ("referrer", "count"),
    [
        (None, 0),
        ("https://client.example/book/survey", 1),
        ("https://client.example/prices", 0),
        ("https://eu.tool.example/", 1),
        ("https://search.example/", 0),
        ("https://search.example/book/survey", 0),
    ],
)
def test_coming_from(visit, tracking, referrer, count):
    address = visit.serve("/booked?pixelplan_debug=1", tracking.install("pages"), YES)
    if referrer:
        visit.web.serve(referrer, '<meta name="referrer" content="unsafe-url">')
        visit.page.goto(referrer)
        visit.follow(f"location = '{address}'")
    else:
        visit.page.goto(address)
    visit.expect(PageView=1, Schedule=count)
    assert ("booked withheld (other-referrer)" in visit.debug_lines()) == (not count)


@pytest.mark.parametrize(
    ("routes", "count"), [(["/book/survey"], 1), (["/book/survey", "/prices"], 0), ([], 0)]
)
def test_coming_from_an_earlier_route(visit, tracking, routes, count):
    visit.ready(tracking.install("pages"), path="/")
    for path in [*routes, "/booked"]:
        route(visit, path)
    visit.expect(PageView=1, Schedule=count)


@pytest.mark.parametrize(
    "steps", [["/settled?state=pending", "?state=done"], ["/moved", "/en/settled?state=done"]]
)
def test_coming_from_outlasts_what_the_site_does_on_arrival(visit, tracking, steps):
    visit.ready(tracking.install("pages"), path=steps[0], referer="https://client.example/checkout")
    route(visit, steps[1])
    visit.expect(PageView=1, Settled=1)


def test_the_referrer_does_not_outlast_the_visitors_own_steps(visit, tracking):
    visit.ready(tracking.install("pages"), path="/prices", referer="https://client.example/checkout")
    route(visit, "/settled?state=done", "document.body.click();")
    visit.expect(PageView=1)


@pytest.mark.parametrize(("first", "then", "count"), [("/prices", "/book/a", 1), ("/book/a", "/prices", 0)])
def test_a_snippet_that_comes_with_the_last_route_knows_the_one_before(visit, tracking, first, then, count):
    visit.ready(tracking.wrapper("pages"), path=first)
    for path in (then, "/booked"):
        route(visit, path)
    visit.paste(tracking.event("pages", "booked"))
    visit.expect(PageView=1, Schedule=count)


@pytest.mark.parametrize("outer", ["/signup", "/signup?step=2"])
def test_a_frame_counts_a_query_unless_the_page_around_it_does(visit, tracking, outer):
    frame = "if (top === window) document.write('<iframe src=/signup?step=2></iframe>')"
    visit.ready(tracking.install("pages"), path=outer, body=script(frame))
    visit.page.wait_for_load_state("load")
    visit.expect(PageView=1, Step=1)
