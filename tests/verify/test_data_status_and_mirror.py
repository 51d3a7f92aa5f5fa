"""Hits for actions that read the site's data, that are not live, or that Google's tools get too."""

import json

import pytest

from support.commands import run_command
from support.projects import event, plan, write_project
from verify.hars import SITE, entry, hit, opened, page, results, rules, write_har


def push(form):
    return {"datalayer": {"id": "sent", "where": {"form.id": form}}}


PLAN = plan(
    mirror="gtag",
    events={
        "quote": event(
            when=push("quote"),
            estimate={"from": "lead.margin", "basis": "Past sales"},
            also_called={"GA4": "generate_lead"},
            google_ads="AW-100000001/LabelOne",
        ),
        "survey": event(
            send="Schedule",
            when={"frame_message": {"origin": "book.example", "where": {"type": "booked"}}},
        ),
        "seat": event(send="CompleteRegistration", when={"thank_you_page": "/thanks"}),
        "news": event(send="nothing", when=push("news"), also_called={"GA4": "sign_up"}),
        "referral": event(status="planned", send={"custom": "Referred"}, when=None),
        "brochure": event(status="paused", when={"wpforms": 3}, params={"content_name": "brochure"}),
        "call": event(status="blocked", send="Contact", when={"sent_by": "CallRail"}),
    },
)
ESTIMATE = {"value": "412.5", "currency": "EUR"}


@pytest.fixture
def verify(tmp_path):
    def run(entries, *options):
        file = write_har(tmp_path / "visit.har", [*opened(), *entries])
        return run_command(write_project(tmp_path, {"c": PLAN}), "verify", "c", file, *options)

    return run


@pytest.mark.parametrize(
    ("sent", "found"),
    [
        (ESTIMATE, []),
        ({"value": "7", "currency": "USD"}, []),
        ({"value": "7", "currency": "EURO"}, ["malformed-parameter"]),
        ({"value": "high", "currency": "USD"}, ["malformed-parameter"]),
        ({"value": "7"}, ["missing-parameter"]),
        ({}, ["missing-parameter"]),
    ],
)
def test_an_estimate_that_varies_may_be_any_amount_in_any_currency(verdict_of, sent, found):
    assert rules(verdict_of(PLAN, [*opened(), hit("Lead", cd=sent)])) == found


def test_a_frames_message_counts_once(verdict_of):
    once = [*opened(), page("https://book.example/", headers={"Sec-Fetch-Dest": "iframe"}), hit("Schedule")]
    assert verdict_of(PLAN, once, survey=1).faults == ()
    assert rules(verdict_of(PLAN, [*once, hit("Schedule", after=0.1)])) == ["duplicate-event"]


def test_actions_that_differ_only_in_the_sites_data_cannot_be_told_apart(verdict_of):
    alike = plan(events={"a": event(when=push("a")), "b": event(when=push("b"))})
    verdict = verdict_of(alike, [*opened(), hit("Lead")], a=1, b=0)
    assert rules(verdict) == ["actions-look-alike"]
    assert results(verdict) == {"a": ("ambiguous", 0), "b": ("ambiguous", 0)}


def test_the_report_shows_what_is_not_live_or_only_announced(verify):
    result = verify([hit("Lead", cd=ESTIMATE)])
    assert [" ".join(line.split()) for line in result.stdout.splitlines()[8:]] == [
        "news - - only announced to Google's tools",
        "referral Referred - not live (planned)",
        "brochure Lead - not live (paused)",
        "call Contact - not live (blocked by Meta)",
        "",
        "No errors in what was recorded. Not seen, and so not checked: survey, seat.",
    ]


@pytest.mark.parametrize(
    ("sent", "key", "status", "message"),
    [
        (hit("Referred", cd={"a": "b"}), "referral", "planned", "the plan has referral as planned."),
        (hit("Lead", cd={"content_name": "brochure"}), "brochure", "paused", "brochure as paused."),
        (hit("Contact"), "call", "blocked", "the plan has call as blocked by Meta."),
    ],
)
def test_a_hit_for_an_action_that_is_not_live_fails_and_counts_for_nothing(
    verify, sent, key, status, message
):
    result = verify([sent], "--format", "json", "--expect", "quote=0")
    report = json.loads(result.stdout)
    (finding,) = report["findings"]
    assert (result.returncode, finding["rule"], finding["actions"]) == (1, "action-not-live", [key])
    assert finding["message"].endswith(message)
    dormant = {one["key"]: one for one in report["actions"] if one["plan_status"] != "live"}
    assert {name: (one["status"], one["count"]) for name, one in dormant.items()} == {
        name: ("failed" if name == key else "not_live", 0) for name in ("referral", "brochure", "call")
    }
    assert dormant[key]["plan_status"] == status


def test_a_live_action_keeps_the_hits_that_fit_a_paused_one_too(verdict_of):
    both = plan(events={"old": event(status="paused"), "new": event()})
    verdict = verdict_of(both, [*opened(), hit("Lead")])
    assert (verdict.faults, results(verdict)) == ((), {"old": ("not_live", 0), "new": ("passed", 1)})


def test_a_planned_action_with_no_trigger_does_not_hide_a_live_ones_fault(verdict_of):
    both = plan(events={"later": event(status="planned", when=None), "now": event(value=5)})
    assert rules(verdict_of(both, [*opened(), hit("Lead")])) == ["missing-parameter"]


@pytest.mark.parametrize(
    ("expect", "words"),
    [
        ("referral=1", "--expect referral: the action is planned"),
        ("brochure=0", "--expect brochure: the action is paused"),
        ("call=1", "--expect call: the action is blocked by Meta"),
        ("news=1", "--expect news: it is only announced to Google's tools"),
    ],
)
def test_expecting_what_meta_does_not_get_is_refused(verify, expect, words):
    result = verify([], "--expect", expect)
    assert (result.returncode, result.stdout) == (2, "")
    assert words in result.stderr


GOOGLE = [
    entry("https://www.googletagmanager.com/gtag/js?id=G-AB12CD34EF", after=0),
    entry("https://region1.google-analytics.com/g/collect?en=generate_lead&em=jo@mail.example", after=0),
    entry(f"{SITE}/metrics/g/collect?en=sign_up", after=0, post={}),
    entry("https://www.googleadservices.com/pagead/conversion/100000001/?label=LabelOne", after=0),
    # Not every recording tells a frame from a page.
    page("https://td.doubleclick.net/td/rul/100000001", after=0),
]


def test_requests_to_google_are_not_judged(verdict_of):
    assert verdict_of(PLAN, [page(), *GOOGLE], "refused").faults == ()
    assert verdict_of(PLAN, [*opened(), *GOOGLE, hit("Lead", cd=ESTIMATE), *GOOGLE], quote=1).faults == ()


def test_requests_to_google_hide_no_duplicate(verdict_of):
    seat = hit("CompleteRegistration", "/thanks", after=0)
    reload = page("/thanks", headers={"Referer": f"{SITE}/thanks"})
    entries = [*opened("/thanks"), seat, *GOOGLE, reload, seat]
    assert rules(verdict_of(PLAN, entries)) == ["duplicate-event"]
    assert rules(verdict_of(PLAN, [one for one in entries if one is not GOOGLE[-1]])) == ["duplicate-event"]
