"""A pixel that Meta restricts names only its origin, so the page comes from the rest of the recording."""

import datetime

import pytest

from support.projects import event, plan
from verify.hars import SITE, copy, entry, errors, hit, page, results, rules

PLAN = plan(
    no_pixel_on=["/portal/*"],
    events={
        "visit": event(send="Schedule", on_pages="/book", params={"clinic": {"one_of": ["north", "south"]}}),
        "quote": event(when={"thank_you_page": {"id": "/thanks", "coming_from": "/quote"}}),
        "tap": event(send="Contact", when="phone_link", params={"page": {"from_page": "path"}}),
        "sale": event(send="Purchase", value="dynamic"),
    },
    currency="USD",
)
APP = {**PLAN, "single_page_app": True}
HASH_APP = {**PLAN, "hash_routes": True, "no_pixel_on": ["/portal/*", "/app/#/account"]}
LIBRARY = "https://connect.facebook.net/en_US/fbevents.js"
FRAME = {"if": "true", "it": "9"}
START = datetime.datetime(2026, 5, 4, 10, tzinfo=datetime.UTC).timestamp()


def cut(name, it="1", after=0.3, **more):
    return hit(name, SITE, after=after, **{"pm": "1", "it": it, **more})


def load(path, it="1", after=10, before=None):
    headers = {"Referer": SITE + before} if before else {}
    return [page(path, after=after, headers=headers), cut("PageView", it, rl=SITE if before else "")]


def image(on, after=0.1):
    return entry(f"{SITE}/logo.png", after=after, headers={"Referer": SITE + on})


def unchecked(verdict):
    return [fault.message for fault in verdict.faults if fault.rule == "restricted-pixel" and fault.page]


RIGHT = {
    "pages in quick turn": [*load("/"), *load("/a", "2", 0.2), *load("/", "3", 0.2)],
    "pages with no start time": [*load("/", ""), *load("/a", "", 0.2), *load("/a", "", 0.2)],
    "an action without its custom parameter": [*load("/book"), cut("Schedule", after=9)],
    "a success sent from the next page": [
        *load("/book"),
        *load("/done", "2", before="/book"),
        cut("Schedule", "2", rl=SITE),
    ],
    "a thank-you page": [*load("/quote"), *load("/thanks", "2", before="/quote"), cut("Lead", "2", rl=SITE)],
    "a page before with no Referer kept": [*load("/quote"), *load("/thanks", "2"), cut("Lead", "2", rl=SITE)],
    "a tap on each of two pages": [*load("/"), cut("Contact"), *load("/a", "2", 0.2), cut("Contact", "2")],
    "a tap while leaving for an excluded page": [*load("/"), page("/portal"), cut("Contact", after=0.05)],
    "Back from an excluded page": [*load("/"), page("/portal"), image("/portal"), cut("Contact", after=9)],
    "the page after an excluded one": [page("/portal/a"), *load("/", before="/portal/a")],
    "a redirect from an excluded page": [
        page("/portal", status=302, response={"redirectURL": "/login"}),
        *load("/login", after=0.1),
    ],
    "a redirect off the site": [
        page("/"),
        page("/portal", status=302, after=0.1, response={"redirectURL": "https://login.example/"}),
        cut("PageView"),
    ],
    "an excluded page that did not load": [
        page("/"),
        page("/portal", after=0.1, status=0, response={"_error": "net::ERR_ABORTED"}),
        cut("PageView"),
    ],
    "a first hit while the next page is fetched": [
        page("/"),
        page("/portal", after=3),
        cut("PageView", str(int((START + 11) * 1000))),
    ],
    "a first hit of a page that is left at once": [
        page("/"),
        entry(LIBRARY, after=0.2),
        page("/portal", after=0.3),
        cut("PageView", str(int((START + 10.3) * 1000))),
    ],
    "a download from an excluded folder": [
        page("/"),
        page("/portal/form", after=3, response={"content": {"mimeType": "application/pdf"}}),
        cut("PageView", after=5),
    ],
    "an answer with no content": [page("/"), page("/portal/ping", status=204), cut("PageView", after=5)],
    "a cut copy that is tried again from the next page": [
        page("/"),
        cut("PageView", eid="a"),
        page("/portal", after=1),
        copy("PageView", SITE, after=2, event_id="a"),
    ],
    "a cut copy that is tried again, which is no route": [
        page("/book"),
        cut("PageView", eid="a"),
        copy("PageView", SITE, after=3, event_id="a"),
        cut("Schedule", after=9),
    ],
    "a frame's own PageView": [
        *load("/"),
        page("/form", after=0.1, headers={"Sec-Fetch-Dest": "iframe"}),
        cut("PageView", **FRAME),
    ],
    "a private query, which Meta does not get": load("/?email=jo@mail.example"),
}


@pytest.mark.parametrize("entries", RIGHT.values(), ids=RIGHT)
def test_a_right_install_gets_one_warning(verdict_of, entries):
    (fault,) = verdict_of(PLAN, entries).faults
    assert (fault.severity, fault.rule, fault.page) == ("warning", "restricted-pixel", None)
    assert fault.message.startswith("Meta restricts this pixel")


FRAMES = {
    "Sec-Fetch-Dest": {"headers": {"Sec-Fetch-Dest": "iframe"}},
    "Playwright": {"_frameref": "frame@2", "pageref": "page@1"},
    "DevTools": {"_initiator": {"type": "parser"}},
    "Puppeteer": {"_initiator_type": "parser"},
}


@pytest.mark.parametrize("marks", FRAMES.values(), ids=FRAMES)
@pytest.mark.parametrize(
    ("top", "frame", "found"), [("/", "/portal/chat", []), ("/portal", "/chat", ["hit-on-excluded-page"])]
)
def test_a_frame_is_not_the_page(verdict_of, marks, top, frame, found):
    entries = [
        page(top, _frameref="frame@1", pageref="page@1"),
        page(frame, after=0.1, **marks),
        image(frame),
    ]
    assert errors(verdict_of(PLAN, [*entries, cut("PageView")])) == found


def test_a_missing_script_that_is_answered_with_html_is_not_the_page(verdict_of):
    html = {"response": {"content": {"mimeType": "text/html"}}, "_initiator_type": "script"}
    entries = [
        entry(f"{SITE}/portal", headers={"Upgrade-Insecure-Requests": "1"}, **html),
        entry(f"{SITE}/gone.js", 404, 0.1, **html),
        cut("PageView"),
    ]
    assert errors(verdict_of(PLAN, entries)) == ["hit-on-excluded-page"]


EXCLUDED = "hit-on-excluded-page"
WRONG = {
    "an excluded page": (EXCLUDED, PLAN, [*load("/"), *load("/portal/results", "2")]),
    "a cut address with no pm": (EXCLUDED, PLAN, [page("/portal"), hit("PageView", SITE)]),
    "pm with a final slash": (EXCLUDED, PLAN, [page("/portal"), hit("PageView", "/", pm="1")]),
    "a redirect to an excluded page": (
        EXCLUDED,
        PLAN,
        [page("/in", status=302, response={"redirectURL": "/portal"}), *load("/portal", after=0.1)],
    ),
    "a library whose clock is a little behind": (
        EXCLUDED,
        PLAN,
        [
            page("/"),
            page("/portal"),
            entry(LIBRARY, after=0.1),
            cut("PageView", str(int((START + 19.8) * 1000))),
        ],
    ),
    "a page whose type the browser did not keep": (
        EXCLUDED,
        PLAN,
        [
            page("/"),
            page("/portal", response={"content": {"mimeType": "application/x-unknown-content-type"}}),
            cut("PageView"),
        ],
    ),
    "a beacon from the page before": (
        EXCLUDED,
        PLAN,
        [*load("/a"), page("/portal"), image("/a"), cut("PageView", "2")],
    ),
    "an excluded frame": (
        EXCLUDED,
        PLAN,
        [*load("/"), page("/portal/a", headers={"Sec-Fetch-Dest": "iframe"}), cut("PageView", **FRAME)],
    ),
    "the hit's own Referer": (
        EXCLUDED,
        APP,
        [cut("PageView", how={"headers": {"Referer": f"{SITE}/portal"}})],
    ),
    "a route that a copy names": (
        EXCLUDED,
        HASH_APP,
        [page("/app/"), cut("PageView", eid="a"), copy("PageView", "/app/#/account", event_id="a")],
    ),
    "a route between two Referers": (
        EXCLUDED,
        APP,
        [*load("/"), image("/portal", 9), cut("PageView"), image("/portal")],
    ),
    "a page all of whose routes are excluded": (EXCLUDED, HASH_APP, load("/portal/")),
    "a wrong page": ("wrong-page", PLAN, [*load("/jobs"), cut("Schedule", after=9)]),
    "a wrong page before": (
        "wrong-referrer",
        PLAN,
        [*load("/thanks", before="/blog"), cut("Lead", rl=SITE)],
    ),
    "two PageViews": ("duplicate-event", PLAN, [*load("/a"), cut("PageView")]),
    "two PageViews in a filtered log": ("duplicate-event", PLAN, [cut("PageView"), cut("PageView")]),
    "two taps": ("duplicate-event", PLAN, [*load("/a"), cut("Contact"), cut("Contact", after=9)]),
    "a reloaded thank-you page": (
        "duplicate-event",
        PLAN,
        [
            *load("/thanks", before="/quote"),
            cut("Lead"),
            *load("/thanks", "2", before="/quote"),
            cut("Lead", "2"),
        ],
    ),
    "a parameter that Meta keeps": ("missing-parameter", PLAN, [*load("/"), cut("Purchase")]),
}


@pytest.mark.parametrize(("rule", "typed", "entries"), WRONG.values(), ids=WRONG)
def test_a_fault_is_found_all_the_same(verdict_of, rule, typed, entries):
    assert errors(verdict_of(typed, entries)) == [rule]


UNKNOWN = {
    "an app's routes": (APP, [*load("/"), cut("PageView", after=1), cut("Schedule"), cut("PageView")]),
    "an app that leaves an excluded route": (APP, [page("/portal"), image("/portal"), cut("PageView")]),
    "Referers that disagree": (APP, [page("/portal"), cut("PageView"), image("/login")]),
    "routes in the fragment": (HASH_APP, [page("/app/"), cut("PageView"), image("/app/"), cut("PageView")]),
    "an app that the plan does not declare": (
        PLAN,
        [page("/portal"), image("/login"), cut("PageView", after=9)],
    ),
    "a log of hits alone": (PLAN, [cut("PageView"), cut("PageView", "2"), cut("Schedule", "2")]),
    "a page whose document is missing": (PLAN, [*load("/jobs"), cut("PageView", "2"), cut("Schedule", "2")]),
    "a frame whose document is missing": (PLAN, [*load("/jobs"), cut("Schedule", **FRAME)]),
    "a tap with no start time while leaving": (PLAN, [*load("/", ""), page("/portal"), cut("Contact", "")]),
    "a thank-you route reached twice": (
        APP,
        [
            page("/quote"),
            *[image("/thanks", 9), cut("Lead"), image("/thanks"), cut("PageView", after=9)] * 2,
        ],
    ),
}


@pytest.mark.parametrize(("typed", "entries"), UNKNOWN.values(), ids=UNKNOWN)
def test_a_page_that_cannot_be_known_is_neither_an_error_nor_passed_in_silence(verdict_of, typed, entries):
    verdict = verdict_of(typed, entries)
    assert rules(verdict) == ["restricted-pixel"]
    assert unchecked(verdict)


def test_the_warning_names_what_was_not_checked_and_a_likely_excluded_page(verdict_of):
    assert unchecked(verdict_of(APP, [page("/portal/a"), cut("Schedule")])) == [
        "The recording does not show which page sent Schedule, so it was not checked against no_pixel_on or "
        "the pages of visit. It may be client.example/portal/a, which is under no_pixel_on."
    ]


def test_an_unknown_page_is_not_mentioned_where_it_does_not_matter(verdict_of):
    assert not unchecked(verdict_of({**APP, "no_pixel_on": []}, [*load("/"), cut("Contact")]))
    assert not unchecked(verdict_of(HASH_APP, load("/prices")))


@pytest.mark.parametrize("it", ["1", ""])
def test_a_later_page_view_may_be_a_route_or_an_anchor(verdict_of, it):
    verdict = verdict_of(PLAN, [*load("/", it), cut("PageView", it, after=9)])
    assert rules(verdict) == ["possible-duplicate", "restricted-pixel"]


def test_actions_that_only_a_deleted_parameter_tells_apart_are_no_duplicates(verdict_of):
    typed = plan(
        events={
            kind: event(send="Contact", when=f"{kind}_link", params={"channel": kind})
            for kind in ("phone", "email")
        }
    )
    verdict = verdict_of(typed, [*load("/"), cut("Contact"), cut("Contact", after=9)], phone=1, email=1)
    assert rules(verdict) == ["actions-look-alike", "restricted-pixel"]
    assert "its own event name" in verdict.faults[-1].fix


def test_the_report_has_the_page_that_was_found(verdict_of):
    verdict = verdict_of(PLAN, RIGHT["an action without its custom parameter"])
    assert results(verdict)["visit"] == ("passed", 1)
    assert verdict.actions[0].hits[0].page == "client.example/book"
