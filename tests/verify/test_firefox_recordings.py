"""Files from "Save All As HAR" in Firefox 153.9 ESR, less response bodies and parsed queries.

A local server answered every request. In firefox-devtools.har, each Lead's event id says how it was sent.
"""

import json
from pathlib import Path

import pytest

from pixelplan.verify.har.requests import read_requests
from pixelplan.verify.request import Outcome
from pixelplan.verify.verdict import verify_recording
from support.projects import event, plan, read_plan, write_project
from verify.hars import hit, opened, page, results, rules

WALK = Path(__file__).parent / "fixtures" / "firefox-devtools.har"
PRIVATE = WALK.with_name("firefox-private-window.har")
EVENTS = {
    "quote": event(value=90),
    "tap": event(send="Contact", when="phone_link"),
    "seat": event(send="CompleteRegistration", when={"thank_you_page": "/thanks"}),
}
IGNORES_GPC = {"platform": "manual", "honour_gpc": False}
GPC = {"headers": {"Sec-GPC": "1"}}


@pytest.fixture
def verify(tmp_path):
    def check(file, answer="granted", **keys):
        project = write_project(tmp_path, {"c": plan(events=EVENTS, **keys)})
        return verify_recording(read_plan(project, "c"), file, answer, {})

    return check


def test_each_request_is_read_as_the_server_saw_it():
    """The server received all but the cache's copy, the blocked one and the one with no connection."""
    leads = [request for request in read_requests(WALK) if (request.fields or {}).get("ev") == "Lead"]
    assert [(lead.fields["eid"], lead.outcome) for lead in leads] == [
        ("image", Outcome.SENT),
        ("form", Outcome.SENT),
        ("beacon", Outcome.SENT),
        ("redirected", Outcome.SENT),
        ("redirected", Outcome.SENT),
        ("cached", Outcome.SENT),
        ("cached", Outcome.CACHED),
        ("blocked", Outcome.UNANSWERED),
        ("unconnected", Outcome.UNANSWERED),
        ("outlived", Outcome.SENT),
        ("cancelled", Outcome.CANCELLED),
        ("worker", Outcome.SENT),
    ]


def test_a_walk_across_three_pages_is_counted(verify):
    verdict = verify(WALK)
    assert (rules(verdict), verdict.page_views) == (["not-delivered"], 3)
    assert results(verdict) == {"quote": ("passed", 7), "tap": ("passed", 1), "seat": ("passed", 1)}


def test_every_request_counts_without_consent(verify):
    assert rules(verify(WALK, "refused")) == ["request-without-consent"]


@pytest.mark.parametrize(("lead", "leaks"), [("cancelled", True), ("blocked", False), ("unconnected", False)])
def test_only_a_request_that_may_have_left_can_leak(verdict_of, lead, leaks):
    entries = json.loads(WALK.read_text())["log"]["entries"]
    [lost] = (entry for entry in entries if entry["request"]["url"].endswith(f"eid={lead}"))
    lost["request"]["url"] += "&cd[email]=jo%40mail.example"
    assert ("personal-data" in rules(verdict_of(plan(events=EVENTS), [lost]))) == leaks


def test_a_private_window_explains_why_a_yes_sent_nothing(verify):
    verdict = verify(PRIVATE)
    assert rules(verdict) == ["gpc-in-recording", "no-hits"]
    assert all("Global Privacy Control" in fault.message for fault in verdict.faults)


def test_a_private_window_does_not_test_a_refusal(verify):
    [fault] = verify(PRIVATE, "refused").faults
    assert (fault.rule, fault.severity) == ("gpc-in-recording", "warning")
    assert "not tested" in fault.message


def test_a_hit_despite_global_privacy_control_is_pointed_out(verdict_of):
    assert rules(verdict_of(plan(), [page(**GPC), hit("PageView", how=GPC)])) == ["gpc-ignored"]


def test_the_signal_is_no_finding_where_it_does_not_apply(verify, verdict_of):
    assert rules(verify(PRIVATE, "refused", consent=IGNORES_GPC)) == []
    assert rules(verdict_of(plan(consent=IGNORES_GPC), [page(**GPC), hit("PageView", how=GPC)])) == []
    assert rules(verdict_of(plan(), [page("https://other.example/", **GPC), *opened()])) == []
