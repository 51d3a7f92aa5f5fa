"""Meta's library may post a copy of each hit to a gateway, on any host."""

import json

import pytest

from pixelplan.verify.address import Address
from pixelplan.verify.request import fields_for_meta
from support.projects import HOST, PIXEL, event, plan
from verify.hars import ENDPOINT, SITE, copy, entry, hit, opened, page, results, rules

PLAN = plan(no_pixel_on=["/members/*"], events={"quote": event()})
HASH = "5e" * 32
FAILED = {"status": 0, "response": {"_error": "net::ERR_CONNECTION_REFUSED"}}
CANCELLED = {"status": 0, "response": {"_error": "net::ERR_ABORTED"}}


def lead(on="/", **more):
    return [hit("Lead", on, eid="ob3_plugin-set_1"), copy("Lead", on, event_id="ob3_plugin-set_1", **more)]


def test_a_copy_is_read_under_the_names_of_a_hit():
    body = {
        "event_name": "Purchase",
        "event_id": "A17",
        "fb.pixel_id": int(PIXEL),
        "conversion_value": {"value": 49.9, "currency": "USD"},
        "custom_data": {"content_ids": ["a", "é"], "half": "\ud83d"},
        "fb.advanced_matching": {"em": [HASH], "chpv": "14.0.0"},
        "automatic_parameters": {"currency": "USD"},
        "website_context": {"location": f"{SITE}/paid", "referrer": None, "isInIFrame": False},
    }
    assert fields_for_meta(Address.of(f"{SITE}/a1/b2"), json.dumps(body)) == {
        "id": PIXEL,
        "ev": "Purchase",
        "eid": "A17",
        "dl": f"{SITE}/paid",
        "if": "false",
        "cd[value]": "49.9",
        "cd[currency]": "USD",
        "cd[content_ids]": '["a","é"]',
        "cd[half]": "?",
        "ud[em]": HASH,
        "ap[currency]": "USD",
    }


@pytest.mark.parametrize(
    "body", ["ev=Lead", '--x\r\nContent-Disposition: form-data; name="ev"\r\n\r\nLead\r\n--x--']
)
def test_a_hit_is_read_from_its_query_and_its_body(body):
    assert fields_for_meta(Address.of(f"{ENDPOINT}?id=1"), body) == {"id": "1", "ev": "Lead"}


@pytest.mark.parametrize(
    "body",
    [
        "",
        '{"event_name": "Lead"}',
        '{"event_name": "Lead", "note": "fb.pixel_id"}',
        '["fb.pixel_id", "event_name"]',
        '{"event_name": "Lead", "fb.pixel_id": ',
        "[" * 100_000 + '"fb.pixel_id"',
    ],
    ids=lambda body: body[:45],
)
def test_other_bodies_are_no_copies(body):
    assert fields_for_meta(Address.of("https://gateway.example/events"), body) is None


@pytest.mark.parametrize("host", ["gateway.example", HOST])
def test_a_copy_is_no_second_hit(verdict_of, host):
    entries = [*opened(), copy("PageView", host=host), *lead(host=host, how=FAILED)]
    entries.append(copy("Lead", host="fallback.example", event_id="ob3_plugin-set_1"))
    verdict = verdict_of(PLAN, entries, quote=1, PageView=1)
    assert (verdict.faults, verdict.hits) == ((), 2)


def test_a_copy_to_the_sites_own_host_is_not_a_form_that_was_sent(verdict_of):
    typed = plan(events={"quote": event(when={"thank_you_page": "/thanks"})})
    reload = page("/thanks", headers={"Referer": f"{SITE}/thanks"})
    entries = [*opened("/thanks"), *lead("/thanks", host=HOST), reload, *lead("/thanks")]
    assert rules(verdict_of(typed, entries)) == ["duplicate-event"]


def test_copies_alone_are_no_hits(verdict_of):
    (fault,) = verdict_of(PLAN, [page(), copy("PageView")]).faults
    assert (fault.rule, "Only a gateway" in fault.message) == ("no-hits", True)


@pytest.mark.parametrize("consent", ["refused", "undecided"])
@pytest.mark.parametrize("how", [{}, FAILED])
def test_a_copy_needs_consent(verdict_of, consent, how):
    (fault,) = verdict_of(PLAN, [page(), copy("Lead", how=how)], consent).faults
    assert fault.rule == "request-without-consent"
    assert "a gateway's copy of a Lead hit" in fault.message


def context(location="/", referrer=""):
    return {"website_context": {"location": SITE + location, "referrer": referrer}}


ONLY_IN_THE_COPY = {
    "the real address": ("personal-data", context("/?email=jo@mail.example")),
    "a parameter": ("personal-data", {"custom_data": {"note": "jo@mail.example"}}),
    "a plain detail": ("personal-data", {"fb.advanced_matching": {"em": "jo@mail.example"}}),
    "an excluded page": ("hit-on-excluded-page", context("/members/a")),
    "an excluded referrer": ("excluded-page-in-referrer", context(referrer=f"{SITE}/members/a")),
}


@pytest.mark.parametrize(("rule", "body"), ONLY_IN_THE_COPY.values(), ids=ONLY_IN_THE_COPY)
def test_what_only_the_copy_discloses_fails_its_action(verdict_of, rule, body):
    verdict = verdict_of(PLAN, [*opened(), *lead(**body)])
    (fault,) = verdict.faults
    assert (fault.rule, results(verdict)["quote"]) == (rule, ("failed", 1))
    assert fault.message.startswith("A gateway's copy of Lead ")


def test_what_the_hit_discloses_too_is_told_once(verdict_of):
    (fault,) = verdict_of(PLAN, [page("/members/a"), *lead("/members/a")]).faults
    assert (fault.message, fault.count) == ("Lead was sent from a page under no_pixel_on.", 1)


@pytest.mark.parametrize(
    ("keys", "rule"), [({}, "matching-outside-plan"), ({"sensitive": ["health"]}, "sensitive-form-data")]
)
@pytest.mark.parametrize("how", [{}, {"status": 500}, CANCELLED], ids=["sent", "rejected", "cancelled"])
def test_details_that_only_the_gateway_gets(verdict_of, keys, rule, how):
    entries = [*opened(), copy("InputData", how=how, **{"fb.advanced_matching": {"em": HASH}})]
    assert rules(verdict_of({**PLAN, **keys}, entries)) == [rule]


def test_details_in_a_cancelled_hit_and_its_copy_are_told_once(verdict_of):
    sent = hit("Lead", how=CANCELLED, **{"udff[em]": HASH})
    entries = [*opened(), sent, copy("Lead", **{"fb.advanced_matching": {"em": HASH}})]
    faults = verdict_of({**PLAN, "sensitive": ["health"]}, entries).faults
    assert [fault.rule for fault in faults if fault.severity == "error"] == ["sensitive-form-data"]


def test_a_copy_may_have_the_declared_details_and_lack_limited_data_use(verdict_of):
    typed = plan(
        consent={"platform": "manual", "limited_data_use": True},
        events={"quote": event(match={"email": {"field": "#email"}})},
    )
    sent = hit("Lead", dpo="LDU", **{"ud[em]": HASH})
    assert (
        verdict_of(typed, [page(), sent, copy("Lead", **{"fb.advanced_matching": {"em": HASH}})]).faults == ()
    )


def test_another_post_to_events_is_not_metas(verdict_of):
    post = entry("https://stats.example/events", post={"text": '{"event_name": "Lead"}'})
    assert verdict_of(PLAN, [page(), post], "refused").faults == ()
