"""Hits against `where`, `coming_from`, `hash_routes` and `from_page`."""

import pytest

from support.projects import PIXEL, event, plan
from verify.hars import ENDPOINT, SITE, entry, hit, opened, page, results, rules


def thanks(path, **options):
    return {"thank_you_page": {"id": path, **options}}


def custom(name, **keys):
    return event(send={"custom": name}, **keys)


PLAN = plan(
    events={
        "quote": event(when=thanks("/contact", where={"sent": "quote"})),
        "callback": event(when=thanks("/contact", where={"sent": ["call", "Call back"]})),
        "confirmed": custom("Confirmed", when=thanks("/confirm", where={"token": "*", "list": "*"})),
        "deposit": custom("Paid", when=thanks("/paid", coming_from=["/deposit/*", "pay.example"])),
        "tap": event(
            send="Contact",
            when="phone_link",
            params={"page": {"from_page": "path"}},
        ),
        "download": custom(
            "Download",
            when={"click": ".file"},
            params={"label": {"from_page": "link_text"}, "file": {"from_page": "link_url"}},
        ),
    }
)
APP = plan(
    hash_routes=True,
    no_pixel_on=["/app/#/account/*"],
    events={
        "result": custom("Result", when={"page": "/app/#/result"}),
        "quote": event(on_pages="/app/#/quote"),
        "deposit": custom(
            "Paid", when=thanks("/app/#/paid", where={"state": "ok"}, coming_from="/app/#/pay")
        ),
        "tap": event(send="Contact", when="phone_link", params={"page": {"from_page": "path"}}),
    },
)


def arrival(path, name, reported=None, **more):
    """Loads a page that sends its event at once, and reports this address or another."""
    at = reported or path
    return [page(path), hit("PageView", at, after=0.3, **more), hit(name, at, after=0, **more)]


def app(route="/", after=10, query=""):
    return [page(f"/app/{query}", after=after), hit("PageView", f"/app/{query}#{route}", after=0.3)]


def route(path, *names, after=10, **more):
    at = f"/app/#{path}"
    return [hit("PageView", at, after=after), *(hit(name, at, after=0, **more) for name in names)]


def tap(on, path, **more):
    return hit("Contact", on, {"page": path}, **more)


CORRECT = {
    "the query picks the action": (PLAN, arrival("/contact?sent=quote", "Lead"), "quote"),
    "an encoded value of a list": (PLAN, arrival("/contact?a=1&sent=Call+back", "Lead"), "callback"),
    "a query that the site tidied": (PLAN, arrival("/contact?sent=call", "Lead", "/contact"), "callback"),
    "a query that changed": (
        PLAN,
        [*opened("/contact?sent=quote"), hit("Lead", "/contact?sent=call")],
        "callback",
    ),
    "a private pair left out": (PLAN, [hit("Confirmed", "/confirm?list=")], "confirmed"),
    "from a listed page": (PLAN, arrival("/paid", "Paid", rl=f"{SITE}/deposit/2?a=1"), "deposit"),
    "from a listed host": (PLAN, arrival("/paid", "Paid", rl="https://www.pay.example/"), "deposit"),
    "a referrer cut to its origin": (PLAN, arrival("/paid", "Paid", rl=f"{SITE}/"), "deposit"),
    "an image tag, which names no referrer": (
        PLAN,
        [page("/paid"), entry(f"{ENDPOINT}?id={PIXEL}&ev=Paid", headers={"Referer": f"{SITE}/"})],
        "deposit",
    ),
    "the page's path": (PLAN, [tap("/Gr%C3%B6%C3%9Fe/?a=1", "/größe")], "tap"),
    "the path before a redirect": (PLAN, [page("/b"), tap("/b", "/a", after=1, rl=f"{SITE}/a")], "tap"),
    "a private path left out": (PLAN, [hit("Contact", "/call/(650)%20555-1212")], "tap"),
    "a link": (PLAN, [hit("Download", cd={"label": "Prices", "file": f"{SITE}/a.pdf"})], "download"),
    "a link's private text left out": (PLAN, [hit("Download")], "download"),
    "a route": (APP, [*app(), *route("/result", "Result", after=0.2)], "result"),
    "a route with #!": (APP, [*app(), hit("Result", "/app/#!/result")], "result"),
    "on_pages with a route": (APP, [*app("/quote"), hit("Lead", "/app/#/quote")], "quote"),
    "a success sent from the next route": (APP, [*app("/quote"), *route("/done", "Lead")], "quote"),
    "a success sent from the next page": (
        APP,
        [*app("/quote"), *arrival("/done", "Lead", rl=f"{SITE}/app/")],
        "quote",
    ),
    "the route before, and the route's query": (
        APP,
        [*app("/pay"), *route("/paid?state=ok", "Paid")],
        "deposit",
    ),
    "a route's query that the app tidied": (
        APP,
        [*app("/pay"), *route("/paid?state=ok"), hit("Paid", "/app/#/paid", after=0.1)],
        "deposit",
    ),
    "the page's query, after a load from the app": (
        APP,
        arrival("/app/?state=ok", "Paid", "/app/?state=ok#/paid", rl=f"{SITE}/app/"),
        "deposit",
    ),
    "a route as the path": (APP, [*app("/quote"), tap("/app/#/quote", "/app/quote")], "tap"),
}


@pytest.mark.parametrize(("typed", "entries", "key"), CORRECT.values(), ids=CORRECT)
def test_a_right_hit_counts_for_its_action_alone(verdict_of, typed, entries, key):
    verdict = verdict_of(typed, [*opened(), *entries])
    assert verdict.faults == ()
    assert {key: result for key, result in results(verdict).items() if result[0] != "not_seen"} == {
        key: ("passed", 1)
    }


BROKEN = {
    "the empty form": ("wrong-page", PLAN, arrival("/contact", "Lead")),
    "another value": ("wrong-page", PLAN, arrival("/contact?sent=Quote", "Lead")),
    "one condition of two": ("wrong-page", PLAN, arrival("/confirm?token=", "Confirmed")),
    "the query of an earlier load": (
        "wrong-page",
        PLAN,
        [*opened("/contact?sent=quote"), *arrival("/contact", "Lead")],
    ),
    "a bookmark": ("wrong-referrer", PLAN, [*opened("/deposit"), *arrival("/paid", "Paid")]),
    "another page": ("wrong-referrer", PLAN, arrival("/paid", "Paid", rl=f"{SITE}/blog")),
    "the path on another host": (
        "wrong-referrer",
        PLAN,
        arrival("/paid", "Paid", rl="https://a.example/deposit"),
    ),
    "another path": ("malformed-parameter", PLAN, [tap("/a", "/b")]),
    "the referrer's path, much later": (
        "malformed-parameter",
        PLAN,
        [*opened("/b"), tap("/b", "/a", rl=f"{SITE}/a")],
    ),
    "a path with its query": ("malformed-parameter", PLAN, [tap("/a?b=1", "/a?b=1")]),
    "no path": ("missing-parameter", PLAN, [hit("Contact", "/a")]),
    "a link with its query": ("malformed-parameter", PLAN, [hit("Download", cd={"file": f"{SITE}/a?b=1"})]),
    "another route": ("wrong-page", APP, [*app(), *route("/start", "Result")]),
    "an anchor": ("wrong-page", APP, [*app(), hit("Result", "/app/#result")]),
    "outside on_pages": ("wrong-page", APP, [*app(), *route("/jobs", "Lead")]),
    "a failed payment": ("wrong-page", APP, [*app("/pay"), *route("/paid?state=failed", "Paid")]),
    "a bookmarked route": (
        "wrong-referrer",
        APP,
        [*app("/pay"), *opened(), *arrival("/app/", "Paid", "/app/#/paid?state=ok")],
    ),
    "after another route": (
        "wrong-referrer",
        APP,
        [*app("/pay"), *route("/b"), *route("/paid?state=ok", "Paid")],
    ),
    "an excluded route": ("hit-on-excluded-page", APP, [*app(), *route("/account/bills")]),
    "a path without its route": ("malformed-parameter", APP, [*app("/quote"), tap("/app/#/quote", "/app/")]),
    "two PageViews for a route": ("duplicate-event", APP, [*app(), *route("/b"), *route("/b", after=0.1)]),
    "a reloaded thank-you route": (
        "duplicate-event",
        APP,
        [
            *app("/pay"),
            *route("/paid?state=ok", "Paid"),
            *arrival("/app/", "Paid", "/app/#/paid?state=ok", rl=f"{SITE}/app/"),
        ],
    ),
    "an address behind the route": ("personal-data", APP, [hit("PageView", "/app/#/b#jo@mail.example")]),
}


@pytest.mark.parametrize(("rule", "typed", "entries"), BROKEN.values(), ids=BROKEN)
def test_a_wrong_hit_breaks_one_rule(verdict_of, rule, typed, entries):
    assert set(rules(verdict_of(typed, [*opened(), *entries]))) - {"actions-look-alike"} == {rule}


def test_each_route_has_a_page_view_however_quickly_it_comes_or_is_reloaded(verdict_of):
    entries = [*app(), *route("/a", after=0.1), *route("/b", after=0.1), *app("/b", after=0.2)]
    entries += route("/b", after=30)  # After a route without the pixel.
    verdict = verdict_of(APP, entries, PageView=5)
    assert verdict.faults == ()


def test_a_route_without_the_pixel_may_be_the_page_before(verdict_of):
    paid = custom("Paid", when=thanks("/app/paid", coming_from="/app/account/pay"))
    assert verdict_of({**APP, "events": {"paid": paid}}, [*app(), *route("/paid", "Paid")]).faults == ()


@pytest.mark.parametrize(
    ("path", "name", "key"),
    [("/contact?sent=quote", "Lead", "quote"), ("/confirm?token=a&list=b", "Confirmed", "confirmed")],
)
def test_the_document_gives_the_query_that_a_cut_address_lacks(verdict_of, path, name, key):
    verdict = verdict_of(PLAN, arrival(path, name, SITE))
    assert (rules(verdict), results(verdict)[key]) == (["restricted-pixel"], ("passed", 1))


def test_a_path_that_meta_left_in_is_not_held_against_a_page_that_was_inferred(verdict_of):
    assert rules(verdict_of(PLAN, [page("/"), tap(SITE, "/prices")])) == ["restricted-pixel"]


def test_a_report_names_the_route_and_the_condition_but_no_value(verdict_of):
    (fault,) = verdict_of(APP, [*app("/pay"), *route("/paid?state=secret", "Paid")]).faults
    assert fault.page == "client.example/app/paid?***"
    assert fault.message == "Paid (deposit) was sent from an address whose query does not meet where: state."


def test_the_page_that_holds_a_bookmarked_route_is_not_the_route_before(verdict_of):
    typed = {**APP, "events": {"paid": custom("Paid", when=thanks("/app/paid", coming_from="/app"))}}
    assert rules(verdict_of(typed, arrival("/app/", "Paid", "/app/#/paid"))) == ["wrong-referrer"]
    assert verdict_of(typed, [*app(), *route("/paid", "Paid")]).faults == ()
