"""Shut by default, late consent and withdrawal, in the cases that the tables leave out."""

import itertools
import json

import pytest

from browser.banners import Imitation
from browser.visit import CONFIG, STUB, YES, script
from pixelplan import __version__
from support.projects import PIXEL
from support.web import LIBRARY

TRACK = script("pixelplan.track('inquiry')")


@pytest.mark.parametrize("answer", ["'false'", "'denied'", "undefined", "'true'", "1", "{}", "null"])
def test_only_true_is_a_yes(visit, pasted, answer):
    visit.open(pasted.install("basic"), script(f"pixelplan.setConsent({answer})"), TRACK)
    visit.expect_silence()


def test_set_consent_does_nothing_under_a_platform(visit, pasted):
    visit.open(pasted.install("cmp-onetrust"), YES, TRACK)
    visit.expect_silence()


def test_status(visit, pasted):
    visit.open(STUB)
    assert visit.value("pixelplan.status()") == {"consent": "waiting", "pixel": None, "version": None}
    visit.paste(pasted.install("basic") + YES)
    fingerprint = json.loads(pasted.download("basic", "plan.json"))["fingerprint"]
    running = {"consent": "granted", "pixel": PIXEL, "version": __version__, "fingerprint": fingerprint}
    assert visit.value("pixelplan.status()") == running


@pytest.mark.parametrize(
    ("calls", "leads"),
    [("track yes", 1), ("yes track", 1), ("no track yes", 0), ("yes track no yes", 0), ("track no yes", 0)],
)
def test_calls_in_the_stub_keep_their_order(visit, pasted, calls, leads):
    code = {"track": TRACK, "yes": YES, "no": script("pixelplan.setConsent(false)")}
    visit.open(STUB, *(code[call] for call in calls.split()), pasted.install("basic"))
    visit.expect(PageView=1, Lead=leads)


def test_a_yes_that_was_withdrawn_before_the_wrapper_ran_loads_nothing(visit, pasted):
    visit.open(STUB, YES, TRACK, script("pixelplan.setConsent(false)"), pasted.install("basic"))
    visit.expect_silence()


@pytest.mark.parametrize("order", list(itertools.permutations(["wrapper", "wired", "track"])), ids="-".join)
def test_parts_work_in_any_order(visit, pasted, order):
    parts = {
        "wrapper": pasted.wrapper("basic") + YES,
        "wired": pasted.event("basic", "inquiry"),
        "track": TRACK,
    }
    visit.open(STUB, *(parts[name] for name in order))
    visit.expect(PageView=1, Lead=1)


def test_a_snippet_without_its_wrapper_sends_and_throws_nothing(visit, pasted):
    visit.open(pasted.event("basic", "inquiry"), pasted.event("basic", "thanks"), YES, TRACK, path="/thanks")
    visit.expect_silence()


@pytest.mark.parametrize("slow", [LIBRARY, CONFIG])
@pytest.mark.parametrize("choices", ["no yes", "yes no yes", "yes no", "yes no yes no", "no yes no yes"])
def test_choices_while_the_library_loads_end_in_the_last(visit, pasted, slow, choices):
    visit.web.hold(slow)
    visit.open(pasted.install("basic"))
    for choice in choices.split():
        visit.run(f"pixelplan.setConsent({'true' if choice == 'yes' else 'false'})")
        if choice == "yes":
            visit.until(lambda: visit.web.asked_for(slow))
    visit.web.release(slow)
    visit.until(lambda: visit.value("!!fbq.callMethod"))
    visit.expect(PageView=int(choices.endswith("yes")))


def test_after_a_withdrawal_the_sites_own_fbq_calls_are_neither_sent_nor_replayed(visit, pasted):
    visit.ready(pasted.install("basic"))
    visit.run("pixelplan.setConsent(false); fbq('track', 'Search'); pixelplan.setConsent(true)")
    visit.run("fbq('track', 'Donate')")
    visit.expect(PageView=1, Donate=1)


def test_a_page_trigger_is_judged_at_the_grant(visit, pasted):
    visit.open(pasted.install("basic"), script("pixelplan.setConsent(false)"), path="/thanks")
    visit.expect_silence()
    visit.paste(YES)
    visit.expect(PageView=1, CompleteRegistration=1)
    visit.run("skip(60000); pixelplan.setConsent(false); pixelplan.setConsent(true)")
    visit.expect(PageView=1, CompleteRegistration=1)


@pytest.mark.parametrize(("first", "leads"), [("true", 1), ("false", 0)])
def test_a_push_from_before_its_snippet_counts_only_if_there_was_no_refusal(visit, pasted, first, leads):
    push = script(f"pixelplan.setConsent({first}); dataLayer = [{{ event: 'signed_up' }}]")
    visit.open(pasted.wrapper("triggers"), push, YES, pasted.event("triggers", "datalayer"))
    visit.expect(PageView=1, Lead=leads)


@pytest.mark.parametrize(("snippet", "leads"), [("in the head", 1), ("pasted later", 0)])
def test_a_confirmation_that_comes_with_the_page_survives_a_default_no_before_the_stored_yes(
    visit, pasted, snippet, leads
):
    banner = Imitation(visit, "google_consent_mode")
    wired = pasted.event("triggers", "element_shown")
    visit.open(
        banner.markup(),
        pasted.wrapper("cmp-google-consent-mode"),
        wired if snippet == "in the head" else "",
        script("cmp.accept()"),
        body='<p class="done">Thanks</p>',
    )
    visit.paste(wired)
    visit.expect(PageView=1, Lead=leads)


def test_a_prerendered_page_sends_nothing_until_it_is_shown(visit, pasted):
    prerendering = "Object.defineProperty(document, 'prerendering', { value: true, writable: true })"
    visit.open(script(prerendering), pasted.install("basic"), YES, path="/thanks")
    visit.expect_silence()
    visit.run("document.prerendering = false")
    visit.expect(PageView=1, CompleteRegistration=1)
