"""Visits that break a plan in one way each, and correct ones that look as if they might."""

import pytest

from support.projects import PIXEL, event, plan
from verify.hars import ENDPOINT, SITE, entry, hit, opened, page, results, rules

STAGING_PIXEL, PARTNER = "1000000000000008", "1000000000000002"
STAGING = "https://staging.client.example/"
EVENTS = {
    "quote": event(when={"contact_form_7": 4}),
    "tap": event(send="Contact", when="phone_link"),
    "seat": event(
        send="CompleteRegistration", when={"thank_you_page": "/thanks"}, params={"content_name": "seat"}
    ),
    "trial": event(
        send="CompleteRegistration",
        params={
            "content_name": "trial",
            "tier": {"one_of": ["team", "business"]},
            "seats": {"type": "number", "optional": True},
        },
        server={"event_id": "The account's id"},
    ),
    "order": event(
        send="Purchase", value="dynamic", params={"content_ids": {"type": "list", "optional": True}}
    ),
    "visit": event(
        send="Schedule", when="calendly", on_pages=["/book"], estimate={"value": 90, "basis": "Sales"}
    ),
    "guide": event(send={"custom": "GuideOpened"}, when={"page": "/guide"}),
    "booked": event(send={"custom": "JobBooked"}, when={"crm": "Booked"}),
    "call": event(send={"custom": "ConnectedCall"}, when={"sent_by": "CallRail"}),
}
PLAN = plan(
    events=EVENTS,
    no_pixel_on=["/members/*"],
    staging={"hosts": ["staging.client.example"], "pixel": STAGING_PIXEL},
)
SHARED = {**PLAN, "other_pixels": True}
TRIAL, SEAT = {"content_name": "trial", "tier": "team"}, {"content_name": "seat"}
ESTIMATE = {"value": "90.00", "currency": "usd"}


def sale(**cd):
    return hit("Purchase", cd={"value": "12.50", "currency": "USD", **cd})


def trial(**more):
    return hit("CompleteRegistration", **{"cd": TRIAL, "eid": "a1", **more})


def thanks(after=10):
    return [*opened("/thanks", after), hit("CompleteRegistration", "/thanks", SEAT, after=0)]


CORRECT = {
    "a reload": opened(after=0.2),
    "a reload in a filtered log": [hit("PageView", "/b", it=1), hit("PageView", "/b", it=2)],
    "Back from the browser's memory": [*opened("/b"), hit("PageView", after=0.5)],
    "a route or an anchor": [hit("PageView", "/b", after=0.1), hit("PageView", "/b#top", after=0.1)],
    "two submissions": [hit("Lead"), hit("Lead", after=8)],
    "two submissions with ids": [trial(), trial(eid="a2", after=3)],
    "a submission after a reload": [hit("Lead"), *opened(after=0.2), hit("Lead", after=0.2)],
    "two different orders at once": [sale(), {**sale(value="3"), "_after": 0.1}],
    "a tap on each of two pages": [
        hit("Contact"),
        *opened("/b", 0.2),
        hit("Contact", "/b", after=0.2, rl=f"{SITE}/"),
    ],
    "a page visit, reloaded": [*opened("/guide"), hit("GuideOpened", "/guide", after=0)] * 2,
    "the thank-you page after two forms": [*thanks(), *opened("/form"), *thanks()],
    "a form on the thank-you page itself": [
        *thanks(),
        entry(f"{SITE}/api", post={}),
        page("/thanks", headers={"Referer": f"{SITE}/thanks"}),
        hit("CompleteRegistration", "/thanks", SEAT),
    ],
    "a success sent from the next page": [
        *opened("/done"),
        hit("Schedule", "/done", ESTIMATE, after=0.1, rl=f"{SITE}/book"),
    ],
    "typed parameters": [trial(cd={**TRIAL, "seats": "4"}), sale(content_ids='["a",2]')],
    "a real amount in another currency": [sale(currency="HUF")],
    "campaign tags": opened(
        "/?utm_source=email&utm_term=555-123-4567&utm_id=120210000000000000&fbclid=IwAR0123456789"
    ),
    "harmless names": opened("/logo@2x.png?email=&phone=1&name=webinar&ln=de&mobile=true&hotel=12345678"),
    "a form's status": opened("/b?email=sent&mail=success&phone=iphone-15&ph=7.5&ln=de-DE"),
    "a shop's filter": opened("/shoes?gender=women", rl=f"{SITE}/?gender=men"),
    "staging on its own pixel": opened(STAGING, id=STAGING_PIXEL),
    "a vendor's own pixel in its frame": [
        hit("Lead", "https://vendor.example/?email=a@b.example", id=PARTNER)
    ],
    "a vendor that the plan names": [hit("ConnectedCall", "https://vendor.example/", {"length": "61"})],
    "a silent excluded page": [page("/members/a"), *opened("/b", rl=f"{SITE}/")],
    "an image tag with no address": [
        entry(f"{ENDPOINT}?id={PIXEL}&ev=Lead", headers={"Referer": f"{SITE}/"})
    ],
}

BROKEN = {
    "twice at once": ("duplicate-event", [hit("Lead"), hit("Lead", after=0.01)]),
    "twice, one with an id": ("duplicate-event", [hit("Lead"), hit("Lead", after=1, eid="x")]),
    "twice, while leaving": (
        "duplicate-event",
        [hit("Lead"), page("/b", after=0.01), hit("Lead", after=0.01)],
    ),
    "one id twice": ("duplicate-event", [trial(), *opened(), trial()]),
    "two base codes": ("duplicate-event", [hit("PageView", after=4)]),
    "two taps": ("duplicate-event", [hit("Contact"), hit("Contact", after=20)]),
    "a reloaded thank-you page": ("duplicate-event", [*thanks(), *thanks()]),
    "a thank-you page with statistics, reloaded": (
        "duplicate-event",
        [*thanks(), entry(f"{SITE}/cdn-cgi/rum", post={}), *thanks()],
    ),
    "twice, around a change of the query": (
        "duplicate-event",
        [hit("Lead"), hit("Lead", "/?sent=1", after=0.1)],
    ),
    "twice, around a change of route": (
        "duplicate-event",
        [hit("Lead", it=1), hit("Lead", "/done", after=0.3, it=1)],
    ),
    "twice, with the library's own ids": (
        "duplicate-event",
        [hit("Lead", eid="ob3_plugin-set_1a"), hit("Lead", eid="ob3_plugin-set_2b", after=0.01)],
    ),
    "form and next page": (
        "duplicate-event",
        [hit("Lead"), *opened("/b", 1), hit("Lead", "/b", after=2, rl=f"{SITE}/")],
    ),
    "two plugins": ("duplicate-event", [hit("Lead", eid="a"), hit("Lead", eid="b", after=0.02)]),
    "two ids at once": ("possible-duplicate", [trial(), trial(eid="a2", after=0.1)]),
    "unplanned": ("unplanned-event", [hit("AddToCart")]),
    "a CRM stage from the browser": ("unplanned-event", [hit("JobBooked")]),
    "lower case": ("misspelt-event", [hit("lead")]),
    "a slip": ("misspelt-event", [hit("Complete Registation")]),
    "a button click": ("automatic-event", [hit("SubscribedButtonClick", cd={"buttonText": "Send"})]),
    "a codeless Lead": ("automatic-event", [hit("Lead", es="automatic")]),
    "a stranger's pixel": ("wrong-pixel", [hit("Lead", id=PARTNER)]),
    "staging's pixel when live": ("wrong-pixel", [hit("Lead", id=STAGING_PIXEL)]),
    "live from staging": ("live-hit-from-staging", opened(STAGING)),
    "another host": ("unplanned-host", opened("http://localhost:8000/")),
    "another page": ("wrong-page", [hit("Schedule", cd=ESTIMATE)]),
    "the page after the planned one": (
        "wrong-page",
        [*opened("/jobs"), hit("Schedule", "/jobs", ESTIMATE, rl=f"{SITE}/book")],
    ),
    "no tier": ("missing-parameter", [trial(cd={"content_name": "trial"})]),
    "an empty value": ("missing-parameter", [sale(value="")]),
    "no estimate": ("missing-parameter", [*opened("/book"), hit("Schedule", "/book")]),
    "an extra": ("undeclared-parameter", [hit("Lead", cd={"plugin": "x"})]),
    "a comma": ("malformed-parameter", [sale(value="1,200.00")]),
    "a refund": ("malformed-parameter", [sale(value="-5")]),
    "no such currency": ("malformed-parameter", [sale(currency="EURO")]),
    "an estimate in another currency": (
        "malformed-parameter",
        [*opened("/book"), hit("Schedule", "/book", {**ESTIMATE, "currency": "EUR"})],
    ),
    "no list": ("malformed-parameter", [sale(content_ids="a,b")]),
    "no such choice": ("malformed-parameter", [trial(cd={**TRIAL, "tier": "gold"})]),
    "no id": ("missing-event-id", [trial(eid="")]),
    "an undefined id": ("missing-event-id", [trial(eid="undefined")]),
    "the library's own id": ("missing-event-id", [trial(eid="ob3_plugin-set_1a")]),
    "a short name in the address": ("personal-data", opened("/b?fn=joanna&ln=doe")),
    "a first name alone": ("personal-data", opened("/b?fn=Joanna")),
    "a phone in the address": ("personal-data", opened("/b?phone=%28650%29+555+1212")),
    "email in the address": ("personal-data", opened("/b?next=%2F%3Fe%3Djo%2540mail.example")),
    "email in a campaign tag": ("personal-data", opened("/b?utm_content=jo@mail.example")),
    "phone in the fragment": ("personal-data", opened("/b#mobile=01701234567")),
    "a name in the referrer": ("personal-data", opened("/b", rl=f"{SITE}/?invitee_first_name=Joanna")),
    "email in a parameter": ("personal-data", [sale(content_ids='["jo@mail.example"]')]),
    "email as the id": ("personal-data", [trial(eid="jo@mail.example")]),
    "a phone as the id": ("personal-data", [trial(eid="+49 30 1234567")]),
    "a name in the path": ("personal-data", opened("/b;first_name=Joanna")),
    "unhashed matching": ("personal-data", [hit("Lead", **{"ud[ph]": "15551234567"})]),
    "an excluded page": ("hit-on-excluded-page", opened("/Members/")),
    "an excluded referrer": ("excluded-page-in-referrer", opened("/b", rl=f"{SITE}/members/results")),
    "a plugin's PageView": ("page-view-parameter", [page("/b"), hit("PageView", "/b", {"post_id": "4"})]),
}


@pytest.mark.parametrize("entries", CORRECT.values(), ids=CORRECT)
def test_no_false_alarm(verdict_of, entries):
    assert verdict_of(PLAN, [*opened(), *entries]).faults == ()


@pytest.mark.parametrize(("rule", "entries"), BROKEN.values(), ids=BROKEN)
def test_each_fault_is_found_with_its_time_and_page(verdict_of, rule, entries):
    verdict = verdict_of(PLAN, [*opened(), *entries])
    assert rules(verdict) == [rule]
    assert all(fault.time and fault.page for fault in verdict.faults)


def test_what_was_not_exercised_is_not_passed(verdict_of):
    seen = results(verdict_of(PLAN, [*opened(), hit("Lead"), trial(eid=""), *thanks()]))
    assert [seen[key] for key in ("quote", "trial", "seat", "tap", "booked")] == [
        ("passed", 1), ("failed", 1), ("passed", 1), ("not_seen", 0), ("not_in_browser", 0),
    ]  # fmt: skip


def test_on_pages_tell_actions_apart_when_the_tester_walks_from_one_to_the_other(verdict_of):
    two = plan(events={"a": event(on_pages="/a"), "b": event(on_pages="/b")})
    verdict = verdict_of(two, [*opened("/a"), *opened("/b"), hit("Lead", "/b", rl=f"{SITE}/a")])
    assert results(verdict) == {"a": ("not_seen", 0), "b": ("passed", 1)}


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("/thanks/joanna", "/thanks/***"),
        ("/de/users/joanna-doe/edit", "/de/users/***/edit"),
        ("/booked/Joanna%20Doe", "/booked/***"),
        ("/done/first_name/joanna", "/done/first_name/***"),
        ("/thanks/", "/thanks/"),
        ("/Contact", "/Contact"),
        ("/services/boiler-repair", "/services/boiler-repair"),
    ],
)
def test_a_name_in_a_path_is_masked(verdict_of, path, shown):
    (fault,) = verdict_of(PLAN, [hit("Donate", path)]).faults
    assert fault.page == f"client.example{shown}"


def test_two_quick_successes_with_ids_pass_if_they_are_expected(verdict_of):
    entries = [*opened(), hit("Lead", eid="a"), hit("Lead", eid="b", after=0.5)]
    assert rules(verdict_of(PLAN, entries, quote=2)) == ["possible-duplicate"]


@pytest.mark.parametrize(
    ("error", "leaks"), [("net::ERR_ABORTED", True), ("net::ERR_BLOCKED_BY_CLIENT", False)]
)
def test_a_cancelled_request_may_have_leaked_and_a_blocked_one_has_not(verdict_of, error, leaks):
    lost = hit("Lead", cd={"email": "jo@mail.example"}, how={"status": 0, "response": {"_error": error}})
    assert rules(verdict_of(PLAN, [*opened(), lost])) == ["not-delivered", *["personal-data"] * leaks]


def test_an_action_whose_hit_leaks_is_not_passed(verdict_of):
    assert results(verdict_of(PLAN, [hit("Lead", "/?email=jo@mail.example")]))["quote"] == ("failed", 1)


@pytest.mark.parametrize(
    ("entries", "found"),
    [
        ([hit("PageView", id=PARTNER, after=0), hit("AddToCart", id=PARTNER)], []),
        ([hit("Lead"), hit("Lead", id=PARTNER, after=0, tm=1)], []),
        ([hit("Lead"), hit("Lead", id=PARTNER, after=0)], ["wrong-pixel"]),
        ([trial(id=PARTNER, tm=1)], ["wrong-pixel"]),
        ([hit("Lead", id=PARTNER)], ["possibly-wrong-pixel"]),
    ],
)
def test_a_partners_pixel_may_have_its_own_events_but_not_ours(verdict_of, entries, found):
    assert rules(verdict_of(SHARED, [*opened(), *entries])) == found


@pytest.mark.parametrize(
    ("expected", "fails"),
    [
        ({}, False),
        ({"a": 1, "b": 1}, False),
        ({"a": 2}, False),
        ({"a": 3}, True),
        ({"a": 1, "b": 0}, True),
        ({"a": 2, "b": 1}, True),
    ],
)
def test_actions_that_look_alike_are_said_to_and_checked_by_their_sum(verdict_of, expected, fails):
    alike = plan(events={"a": event(when={"wpforms": 1}), "b": event(when={"wpforms": 2})})
    verdict = verdict_of(alike, [*opened(), hit("Lead"), hit("Lead")], **expected)
    assert rules(verdict) == ["actions-look-alike", *(["unexpected-count"] if fails else [])]
    assert "passed" not in {status for status, _ in results(verdict).values()}


@pytest.mark.parametrize(
    ("expected", "fails"),
    [
        ({"quote": 1, "tap": 0, "PageView": 1}, False),
        ({"quote": 2}, True),
        ({"quote": 0}, True),
        ({"tap": 1}, True),
        ({"PageView": 2}, True),
    ],
)
def test_expected_counts(verdict_of, expected, fails):
    assert verdict_of(PLAN, [*opened(), hit("Lead")], **expected).failed is fails


LIBRARY = "https://connect.facebook.net/en_US/fbevents.js"


@pytest.mark.parametrize(
    ("entries", "fails"),
    [
        ([], False),
        (
            [
                page("https://www.facebook.com/client"),
                entry("https://static.xx.fbcdn.net/a.js", headers={"Referer": "https://www.facebook.com/"}),
            ],
            False,
        ),
        ([entry(f"{SITE}/img/facebook.com.png"), page("https://wa.me/1")], False),
        ([entry(LIBRARY)], True),
        ([entry(LIBRARY, _fromCache="disk")], True),
        ([entry(LIBRARY, 0, response={"_error": "net::ERR_BLOCKED_BY_CLIENT"})], True),
        ([page("https://www.facebook.com/plugins/like.php")], True),
        ([hit("PageView")], True),
    ],
)
def test_with_consent_refused_the_site_asks_nothing_of_meta(verdict_of, entries, fails):
    assert rules(verdict_of(PLAN, [page(), *entries], "refused")) == (
        ["request-without-consent"] if fails else []
    )


def test_silence_fails_when_consent_was_granted(verdict_of):
    assert rules(verdict_of(PLAN, [page(), entry(LIBRARY)])) == ["no-hits"]


@pytest.mark.parametrize("consent", ["granted", "refused"])
def test_another_sites_recording_never_passes(verdict_of, consent):
    assert rules(verdict_of(PLAN, [page("https://other.example/")], consent)) == ["site-not-in-recording"]


def test_limited_data_use_is_looked_for(verdict_of):
    limited = plan(consent={"platform": "manual", "limited_data_use": True})
    assert [rules(verdict_of(limited, opened(**more))) for more in ({"dpo": "LDU"}, {})] == [
        [],
        ["no-limited-data-use"],
    ]
