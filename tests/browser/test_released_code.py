"""Code that was pasted from 0.1.0 works beside today's, whichever part is the older."""

from pathlib import Path

import pytest

from browser.plans import BROWSER_TRIGGERS
from browser.test_trigger_table import serve_frame, succeed, vendor
from browser.visit import JQUERY, YES, script
from support.web import LIBRARY

RELEASE = Path(__file__).parent / "fixtures" / "release-0.1.0"


def released(name):
    return (RELEASE / name).read_text("utf-8")


@pytest.fixture(params=["old snippet", "old wrapper"])
def mixed(request, pasted):
    def parts(slug, key):
        if request.param == "old snippet":
            return pasted.wrapper(slug) + released(f"{slug}/events/{key}.html")
        return released(f"{slug}/wrapper.html") + pasted.event(slug, key)

    return parts


@pytest.mark.parametrize(
    "name", [name for name in BROWSER_TRIGGERS if (RELEASE / f"triggers/events/{name}.html").exists()]
)
def test_every_trigger(visit, mixed, name):
    visit.ready(JQUERY, mixed("triggers", name))
    visit.run(vendor(name) + "pixelplan.status()")
    serve_frame(visit)
    visit.expect(PageView=1)
    succeed(visit)
    visit.expect(PageView=1, Lead=1)


def test_values_and_ids(visit, mixed):
    visit.ready(mixed("data", "typed"), mixed("data", "receipt"), path="/receipt?total=49.5&order=A7&t=team")
    visit.run("pixelplan.track('typed', { tier: 'team', topic: 'Heat', value: 5, email: 'ada@b.example' })")
    visit.expect(PageView=1, Lead=1, Purchase=1)
    typed = {"content_name": "trial", "tier": "team", "topic": "Heat", "value": "5", "currency": "USD"}
    assert visit.parameters("Lead") == typed
    assert visit.parameters("Purchase") == {"tier": "team", "value": "49.5", "currency": "USD"}
    assert visit.web.sent("Purchase")[0]["eid"] == "A7"


def test_a_no_holds_and_a_redirect_carries_the_hit(visit, mixed):
    code = mixed("basic", "custom")
    visit.web.hold(LIBRARY)
    visit.serve("/next", code, YES)
    visit.open(code, script("pixelplan.setConsent(false); pixelplan.track('custom')"))
    visit.expect_silence()
    visit.follow("pixelplan.setConsent(true); pixelplan.track('custom'); location = '/next'")
    visit.web.release(LIBRARY)
    visit.expect(PageView=1, GuideOpened=1)


def test_calls_in_the_old_stub_reach_todays_block(visit, pasted):
    calls = "pixelplan.setConsent(true); pixelplan.track('inquiry', {}, { eventID: 'a1' })"
    visit.open(script(released("stub.js")), script(calls), pasted.install("basic"))
    visit.run("skip(3000); pixelplan.track('custom', {}, { done: (sent) => (window.sent = sent) })")
    visit.expect(PageView=1, Lead=1, GuideOpened=1)
    assert visit.web.sent("Lead")[0]["eid"] == "a1"
    visit.until(lambda: visit.value("window.sent") is not None)


@pytest.mark.parametrize("order", [1, -1], ids=["old first", "new first"])
def test_an_old_block_that_was_left_in_does_not_count_twice(visit, pasted, order):
    visit.ready(*[released("basic/install.html"), pasted.install("basic")][::order], path="/thanks")
    visit.run("pixelplan.track('inquiry')")
    visit.expect(PageView=1, Lead=1, CompleteRegistration=1)


@pytest.mark.parametrize("order", [1, -1], ids=["old first", "new first"])
def test_an_id_counts_once_on_a_site_whose_cached_pages_hold_the_old_block(visit, pasted, order):
    track = script("pixelplan.track('inquiry', {}, { eventID: 'a1' })")
    for views, block in enumerate([released("basic/install.html"), pasted.install("basic")][::order], 1):
        visit.ready(block, track, path=f"/page-{views}")
        visit.expect(PageView=views, Lead=1)


def test_a_hit_that_an_old_wrapper_could_not_send_does_not_silence_the_thank_you_page(visit, pasted):
    visit.web.hold(LIBRARY)
    visit.serve("/booked", pasted.install("data"), YES)
    visit.open(released("data/wrapper.html"), released("data/events/either.html"), YES)
    visit.follow("pixelplan.track('either'); location = '/booked'")
    visit.web.release(LIBRARY)
    visit.expect(PageView=1, Schedule=1)
