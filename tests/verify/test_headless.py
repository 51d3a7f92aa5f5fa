"""Meta's library drops the hits of a browser that calls itself headless."""

import pytest

from support.projects import event, plan
from verify.hars import entry, hit, page

PLAN = plan(events={"quote": event()})
LIBRARY = "https://connect.facebook.net/en_US/fbevents.js"
AGENT = {"User-Agent": "Mozilla/5.0 (X11; Linux x86_64) HeadlessChrome/140.0.0.0 Safari/537.36"}
HINT = {"sec-ch-ua": '"HeadlessChrome";v="140", "Chromium";v="140"'}
BLOCKED = {"status": 0, "response": {"_error": "net::ERR_BLOCKED_BY_CLIENT"}}


def no_hits(verdict_of, *entries):
    (fault,) = [fault for fault in verdict_of(PLAN, entries).faults if fault.rule == "no-hits"]
    return fault


@pytest.mark.parametrize("headers", [AGENT, HINT])
def test_it_is_the_cause_if_the_library_came_and_sent_nothing(verdict_of, headers):
    fault = no_hits(verdict_of, page(headers=headers), entry(LIBRARY))
    assert "headless" in fault.message
    assert (
        fault.fix
        == "Record again in a browser with a window, or give it a user agent without HeadlessChrome."
    )


@pytest.mark.parametrize(
    ("more", "cause"), [([], "never called Meta"), ([entry(LIBRARY, **BLOCKED)], "blocked")]
)
def test_it_is_named_beside_another_cause(verdict_of, more, cause):
    fault = no_hits(verdict_of, page(headers=AGENT), *more)
    assert (cause in fault.message, "headless" in fault.message) == (True, True)
    assert ("Give consent" in fault.fix, "with a window" in fault.fix) == (True, True)


def test_it_is_not_blamed_for_a_hit_that_was_made_or_in_another_browser(verdict_of):
    blocked = no_hits(verdict_of, page(headers=AGENT), entry(LIBRARY), hit("PageView", how=BLOCKED))
    assert "headless" not in blocked.message + no_hits(verdict_of, page(), entry(LIBRARY)).message
    assert verdict_of(PLAN, [page(headers=AGENT), hit("PageView")]).faults == ()
