"""Declared details go out hashed, after a yes, with one event. Their plain values go nowhere."""

import json
from hashlib import sha256
from urllib.parse import unquote

import pytest

from browser.visit import BASE_CODE, CONFIG, STUB, YES, script
from support.projects import PIXEL
from support.web import LIBRARY

ADA = {"email": " Ada@Example.org", "phone": "030 1234567", "zip": "10115", "first_name": "Undeclared"}
TRACK = f"pixelplan.track('tracked', {{}}, {{ match: {json.dumps(ADA)} }});"
SENT = "document.dispatchEvent(new CustomEvent('wpcf7mailsent', { detail: { contactFormId: 7 } }));"
FORMS = """<form id="letter"><input name="mail"></form>
  <form id="quote" onsubmit="return false"><input name="mail"><button>Send</button></form>"""


def hashed(**plain):
    return {key: sha256(text.encode()).hexdigest() for key, text in plain.items()}


ADAS = hashed(em="ada@example.org", ph="49301234567", zp="10115")


def user_data(visit, name):
    return [{key[3:-1]: hit[key] for key in hit if key.startswith("ud[")} for hit in visit.web.sent(name)]


def assert_nothing_leaks(visit):
    stored = visit.value("JSON.stringify([sessionStorage, localStorage, document.cookie])")
    everywhere = unquote(
        unquote("\n".join([stored, *visit.console, *visit.web.requests, str(visit.web.hits)]))
    )
    assert [text for text in ("ada@", "1234567", "undeclared") if text in everywhere.lower()] == []
    assert ADAS["em"] not in stored


@pytest.mark.parametrize("slug", ["matched", "matched-shared", "matched-existing"])
def test_details_go_with_their_event_alone(visit, tracking, slug):
    own = script(BASE_CODE % (LIBRARY, PIXEL)) if slug == "matched-existing" else ""
    visit.ready(own, tracking.install(slug), path="/?pixelplan_debug=1")
    visit.run(TRACK + "pixelplan.track('plain', {}, { match: { email: 'ada@example.org' } })")
    visit.run("skip(5000); pixelplan.track('tracked')")
    visit.expect(PageView=1, Lead=2, Plain=1)
    visit.run(
        "skip(5000); pixelplan.track('tracked', {}, { match: { email: 'bo@example.org', phone: 'none' } })"
    )
    visit.expect(PageView=1, Lead=3, Plain=1)
    assert user_data(visit, "Lead") == [ADAS, {}, hashed(em="bo@example.org")]
    assert [key for key in visit.web.sent("Plain")[0] if "ud[" in key] == []
    assert "tracked trimmed (match.phone)" in visit.debug_lines()
    assert_nothing_leaks(visit)


def test_nothing_is_hashed_or_kept_without_a_yes(visit, tracking):
    watch = script("window.TextEncoder = class extends TextEncoder { encode(t) { window.hashing = 1 } }")
    visit.open(watch, tracking.install("matched"), script(TRACK + "pixelplan.setConsent(false);" + TRACK))
    visit.expect_silence()
    assert not visit.value("window.hashing")
    assert_nothing_leaks(visit)


def test_an_action_that_waits_for_the_yes_and_the_library_keeps_its_details(visit, tracking):
    visit.web.hold(CONFIG)
    visit.open(tracking.install("matched"), script(TRACK), YES)
    visit.until(lambda: visit.web.asked_for(CONFIG))
    visit.web.release(CONFIG)
    visit.expect(PageView=1, Lead=1)
    assert (user_data(visit, "PageView"), user_data(visit, "Lead")) == ([{}], [ADAS])


def test_a_hit_that_is_carried_to_the_next_page_goes_without(visit, tracking):
    visit.web.hold(LIBRARY)
    visit.open(tracking.install("matched"), YES, script(TRACK))
    visit.follow(f"location = '{visit.serve('/between')}'")
    assert_nothing_leaks(visit)
    visit.web.release(LIBRARY)
    visit.open(tracking.install("matched"), YES, path="/next")
    visit.expect(PageView=1, Lead=1)
    assert user_data(visit, "Lead") == [{}]


def test_a_library_that_the_site_has_locked_gets_the_details_once_it_is_free(visit, tracking):
    visit.ready(script(BASE_CODE % (LIBRARY, PIXEL)), tracking.install("matched-existing"))
    visit.run("fbq('consent', 'revoke');" + TRACK)
    assert visit.value("fbq.queue.length") == 0
    visit.run("fbq('consent', 'grant'); pixelplan.status(); fbq('trackCustom', 'Theirs')")
    visit.expect(PageView=1, Lead=1, Theirs=1)
    assert (user_data(visit, "Lead"), user_data(visit, "Theirs")) == ([ADAS], [{}])


def test_a_call_before_the_wrapper_has_loaded(visit, tracking):
    visit.ready(tracking.event("matched", "tracked"), script(TRACK), tracking.wrapper("matched"))
    visit.expect(PageView=1, Lead=1)
    assert user_data(visit, "Lead") == [ADAS]


def test_a_stub_that_was_pasted_before_the_plan_had_match(visit, tracking):
    visit.ready(STUB, tracking.install("matched"))
    visit.run(TRACK)
    visit.expect(PageView=1, Lead=1)
    assert user_data(visit, "Lead") == [ADAS]


def test_a_detail_in_a_push(visit, tracking):
    visit.ready(tracking.install("matched"))
    visit.run("dataLayer.push({ event: 'lead', user: { email: 'ada@example.org', phone: '+49301234567' } })")
    visit.expect(PageView=1, Pushed=1)
    assert user_data(visit, "Pushed") == [hashed(em="ada@example.org")]
    assert_nothing_leaks(visit)


@pytest.mark.parametrize("then", ["", "quote.reset();", "quote.remove();"])
def test_the_field_of_the_form_that_was_sent(visit, tracking, then):
    visit.ready(tracking.install("matched"), body=FORMS)
    visit.page.fill("#quote input", "ada@example.org")
    visit.page.fill("#letter input", "bo@example.org")
    visit.page.click("button")
    visit.run(then + SENT)
    visit.expect(PageView=1, Typed=1)
    visit.run("skip(5000); letter.reset(); window.quote?.reset();" + SENT)
    visit.expect(PageView=1, Typed=2)
    assert user_data(visit, "Typed") == [hashed(em="ada@example.org"), {}]
    assert_nothing_leaks(visit)


@pytest.mark.parametrize(("kind", "sent"), [("hidden", hashed(em="ada@example.org")), ("password", {})])
def test_a_field_that_was_filled_beforehand(visit, tracking, kind, sent):
    visit.ready(
        tracking.install("matched"), body=f'<input name="mail" type="{kind}" value="ada@example.org">'
    )
    visit.run(SENT)
    visit.expect(PageView=1, Typed=1)
    assert user_data(visit, "Typed") == [sent]


@pytest.mark.parametrize(("key", "name"), [("tracked", "Lead"), ("pushed", "Pushed")])
def test_the_example_for_the_sites_developer_hands_over_the_details(visit, tracking, key, name):
    visit.ready(tracking.install("matched"))
    visit.run(tracking.event("matched", key, "usage").replace("undefined", "'ada@example.org'"))
    visit.expect(PageView=1, **{name: 1})
    assert user_data(visit, name) == [hashed(em="ada@example.org")]


@pytest.mark.parametrize(
    ("typed_on", "meanwhile", "sent"),
    [
        ("/form", "", hashed(em="ada@example.org")),
        ("/form", "skip(60000);", {}),
        ("/patients/refer", "", {}),
        ("/form", f"pixelplan.setConsent(false); {SENT} pixelplan.setConsent(true);", {}),
    ],
    ids=["just before", "long before", "on a page without the pixel", "for a refused action"],
)
def test_a_field_on_an_earlier_route(visit, tracking, typed_on, meanwhile, sent):
    visit.open(tracking.install("matched"), YES, path=typed_on, body=FORMS)
    visit.page.fill("#quote input", "ada@example.org")
    visit.run(f"document.body.innerHTML = ''; {meanwhile} history.pushState(null, '', '/done'); {SENT}")
    visit.until(lambda: visit.web.sent("Typed"))
    assert user_data(visit, "Typed") == [sent]
