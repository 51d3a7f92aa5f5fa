"""The right host and the right page."""

import json

import pytest

from browser.node import exposed
from browser.plans import STAGING_PIXEL
from browser.visit import CONFIG, YES, script
from pixelplan.plan.addresses import host_matches, path_matches
from support.projects import HOST, PIXEL
from support.web import LIBRARY

TRACK = script("pixelplan.track('inquiry')")
HOSTS = [
    ("a.example", "a.example", True),
    ("WWW.A.example.", "a.example", True),
    ("a.example", "www.a.example", True),
    ("shop.a.example", "a.example", False),
    ("x.shop.a.example", "*.a.example", True),
    ("a.example", "*.a.example", False),
    ("nota.example", "*.a.example", False),
    ("a.example.other.example", "a.example", False),
]
PATHS = [
    ("/Thanks/", "/thanks", True),
    ("/thanks-again", "/thanks", False),
    ("/de/thanks", "/thanks", False),
    ("/", "/", True),
    ("/a", "/", False),
    ("/", "/*", True),
    ("/a", "/a/*", True),
    ("/a/b/c", "/a/*", True),
    ("/ab", "/a/*", False),
    ("/a/x/y/end", "/a/*/end", True),
    ("/a/end", "/a/*/end", False),
    ("/best%C3%A4tigt", "/Bestätigt", True),
    ("/a%20b+c&d", "/a b+c&d", True),
    ("/100%/%E4", "/100%/*", True),
    ("/a/%0A", "/a/*", True),
    ("/axhtml", "/a.html", False),
    ("/a(1)[2]$^|", "/a(1)[2]$^|", True),
    ("/%F0%9F%8E%BE", "/🎾", True),
]


def test_the_browser_and_python_match_addresses_alike(visit):
    visit.open(script(exposed("hostIn", "pathIn")))
    for name, python, table in [("hostIn", host_matches, HOSTS), ("pathIn", path_matches, PATHS)]:
        assert [(text, pattern, python(text, [pattern])) for text, pattern, _ in table] == table
        found = visit.value(
            f"{json.dumps(table)}.map(([text, pattern]) => [text, pattern, {name}(text, [pattern])])"
        )
        assert list(map(tuple, found)) == table


@pytest.mark.parametrize(
    ("host", "pixel"),
    [
        (f"www.{HOST}", PIXEL),
        (f"shop.{HOST}", PIXEL),
        (f"staging.{HOST}", STAGING_PIXEL),
        (f"not{HOST}", None),
    ],
)
def test_each_host_gets_its_pixel(visit, pasted, host, pixel):
    visit.open(pasted.install("basic"), YES, TRACK, host=host)
    assert visit.value("pixelplan.status().pixel") == pixel
    if pixel:
        visit.expect(PageView=1, Lead=1)
        assert {hit["id"] for hit in visit.web.hits} == {pixel}
    else:
        visit.expect_silence()


def test_history_page_views_are_off(visit, pasted):
    visit.ready(pasted.install("basic"))
    visit.run("history.pushState(null, '', '/next')")
    visit.expect(PageView=1)
    assert "dpo" not in visit.web.hits[0]


def test_limited_data_use_marks_every_hit_and_gpc_can_be_ignored(visit, pasted):
    visit.open(script("navigator.globalPrivacyControl = true"), pasted.install("strip"), YES, TRACK)
    visit.expect(PageView=1, Lead=1)
    assert {(hit["dpo"], hit["dpoco"], hit["dpost"]) for hit in visit.web.hits} == {("LDU", "0", "0")}


def test_a_single_page_app_has_a_page_view_for_each_route_but_none_where_the_pixel_is_off(visit, pasted):
    visit.ready(pasted.install("app"))
    visit.run("for (const path of ['/a', '/a/?tab=2', '/a#top', '/b']) history.pushState(null, '', path)")
    visit.expect(PageView=3)
    visit.run(
        "history.pushState(null, '', '/members/area'); pixelplan.track('inquiry'); fbq('track', 'Search')"
    )
    visit.expect(PageView=3)
    visit.run("history.pushState(null, '', '/c')")
    visit.expect(PageView=4)
    assert "members" not in "".join(visit.web.to_meta)


@pytest.mark.parametrize("slow", [LIBRARY, CONFIG])
@pytest.mark.parametrize("path", ["/members/area", "/a?email=ada@b.example"])
def test_the_address_is_checked_as_the_hit_leaves(visit, pasted, slow, path):
    visit.web.hold(slow)
    visit.open(pasted.install("app"), YES, TRACK)
    visit.until(lambda: visit.web.asked_for(slow))
    visit.run(f"history.pushState(null, '', '{path}')")
    visit.web.release(slow)
    visit.until(lambda: visit.value("!!fbq.callMethod"))
    visit.expect()
    visit.run("history.pushState(null, '', '/fine')")
    visit.expect(PageView=1)


def test_a_no_pixel_page_loads_nothing_and_keeps_its_path_from_the_next(visit, pasted):
    visit.serve("/next", pasted.install("basic"), YES)
    visit.open(pasted.install("basic"), YES, TRACK, path="/Members/", body='<a href="/next">Next</a>')
    visit.expect_silence()
    visit.page.click("a")
    visit.until(lambda: visit.web.hits)
    visit.expect(PageView=1)
    assert visit.web.hits[0]["rl"] == f"https://{HOST}/"


@pytest.mark.parametrize("source", ["/members/area", "/form?email=ada%40b.example"])
def test_a_telling_referrer_withholds_hits(visit, pasted, source):
    visit.serve("/next", pasted.install("basic"), YES, TRACK)
    visit.open(path=source)
    visit.follow("location = '/next'")
    assert visit.value("document.referrer").endswith(source)
    visit.expect_silence()


def test_on_pages_limits_an_event(visit, pasted):
    visit.ready(pasted.install("data"))
    visit.run("pixelplan.track('limited')")
    visit.expect(PageView=1)
    visit.run("history.pushState(null, '', '/offers'); pixelplan.track('limited')")
    visit.expect(PageView=1, Lead=1)
