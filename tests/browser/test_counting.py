"""One success, one hit."""

import pytest

from browser.banners import Imitation
from browser.visit import CONFIG, JQUERY, YES, script
from support.web import LIBRARY

NO = script("pixelplan.setConsent(false)")


def mail_sent(form):
    return f"pixelplanVendors.emit(document, 'wpcf7mailsent', {{ contactFormId: {form} }});"


def test_the_whole_block_twice_and_its_parts(visit, pasted):
    block = pasted.install("basic")
    visit.open(
        pasted.event("basic", "thanks"), block, YES, block, pasted.parts("basic", "inquiry"), path="/thanks"
    )
    visit.run("pixelplan.track('inquiry')")
    visit.expect(PageView=1, CompleteRegistration=1, Lead=1)


@pytest.mark.parametrize(
    ("first", "pause", "second", "hits"),
    [
        ("'a'", 600_000, "'a'", 1),
        ("'a'", 0, "'b'", 2),
        ("7", 600_000, "'7'", 1),
        ("undefined", 1900, "undefined", 1),
        ("undefined", 2000, "undefined", 2),
        ("'a'", 0, "undefined", 1),
    ],
)
def test_what_is_the_same_success(visit, pasted, first, pause, second, hits):
    visit.ready(pasted.install("basic"))
    visit.run(f"""const start = Date.now();
      Date.now = () => start; pixelplan.track('inquiry', {{}}, {{ eventID: {first} }});
      Date.now = () => start + {pause}; pixelplan.track('inquiry', {{}}, {{ eventID: {second} }});""")
    visit.expect(PageView=1, Lead=hits)


def test_two_forms_of_one_event_are_two_successes(visit, pasted):
    visit.ready(pasted.install("data"))
    visit.run(mail_sent(7) + mail_sent(8) + mail_sent(9))
    visit.expect(PageView=1, Schedule=2)


def test_all_means_any_form(visit, pasted):
    visit.ready(pasted.install("data"), JQUERY, body='<form data-formid="31"></form>')
    visit.run("jQuery('form').trigger('wpformsAjaxSubmitSuccess')")
    visit.expect(PageView=1, SubmitApplication=1)


def test_track_works_for_a_vendors_event_and_counts_once_with_its_signal(visit, pasted):
    visit.ready(pasted.install("data"))
    visit.run("pixelplan.track('either');" + mail_sent(7))
    visit.expect(PageView=1, Schedule=1)


def test_a_numbered_form_may_be_typed_with_a_leading_zero(visit, pasted):
    visit.ready(pasted.install("data"))
    visit.run(mail_sent(12) + mail_sent(120))
    visit.expect(PageView=1, Subscribe=1)


def test_a_form_and_its_thank_you_page_count_once(visit, pasted):
    visit.ready(pasted.install("data"))
    visit.run(mail_sent(7))
    visit.expect(PageView=1, Schedule=1)
    visit.ready(script("skip(10000)"), pasted.install("data"), path="/booked")
    visit.expect(PageView=2, Schedule=1)
    visit.ready(script("skip(60000)"), pasted.install("data"), path="/booked/")
    visit.expect(PageView=3, Schedule=2)


@pytest.mark.parametrize(("pause", "hits"), [(5000, 1), (31000, 2)])
def test_a_click_and_its_thank_you_page_count_once(visit, pasted, pause, hits):
    visit.ready(pasted.install("data"), body='<button class="send">Send</button>')
    visit.page.click("button")
    visit.expect(PageView=1, Contact=1)
    visit.ready(script(f"skip({pause})"), pasted.install("data"), path="/sent")
    visit.expect(PageView=2, Contact=hits)
    visit.run("skip(60000); pixelplan.setConsent(false); pixelplan.setConsent(true)")
    visit.expect(PageView=2, Contact=hits)


def test_an_id_does_not_count_again_on_the_next_page(visit, pasted):
    track = script("pixelplan.track('inquiry', {}, { eventID: 'a1' })")
    visit.ready(pasted.install("basic"), track)
    visit.expect(PageView=1, Lead=1)
    visit.ready(script("skip(60000)"), pasted.install("basic"), track, path="/again")
    visit.expect(PageView=2, Lead=1)


def redirect_while_loading(visit, pasted, slow, *next_page):
    visit.web.hold(slow)
    visit.serve("/next", *next_page)
    visit.open(pasted.install("data"), YES)
    visit.until(lambda: visit.web.asked_for(slow))
    visit.follow("pixelplan.track('order', { value: 5, email: 'ada@b.example' }); location = '/next'")
    assert "ada@" not in visit.value("JSON.stringify(sessionStorage)")
    visit.web.release(slow)


@pytest.mark.parametrize("slow", [LIBRARY, CONFIG])
def test_a_redirect_while_the_library_loads_gives_one_hit_even_without_the_snippet(visit, pasted, slow):
    redirect_while_loading(visit, pasted, slow, pasted.wrapper("data"), YES)
    visit.expect(PageView=1, Purchase=1)
    assert visit.parameters("Purchase") == {"value": "5", "currency": "USD"}
    visit.page.reload()
    visit.expect(PageView=2, Purchase=1)


def test_a_redirect_with_the_library_ready_gives_one_hit(visit, pasted):
    visit.serve("/next", pasted.install("basic"), YES)
    visit.ready(pasted.install("basic"))
    visit.follow("pixelplan.track('inquiry'); location = '/next'")
    visit.expect(PageView=2, Lead=1)


def test_a_no_on_the_next_page_drops_the_carried_hit(visit, pasted):
    redirect_while_loading(visit, pasted, LIBRARY, pasted.install("data"), NO)
    assert visit.value("[sessionStorage.length, localStorage.length]") == [0, 0]
    visit.paste(YES)
    visit.expect(PageView=1)


@pytest.mark.parametrize(("stored", "leads"), [("accept", 1), ("refuse", 0)])
def test_consent_modes_default_no_does_not_lose_a_carried_hit(visit, pasted, stored, leads):
    banner = Imitation(visit, "google_consent_mode")
    head = pasted.install("cmp-google-consent-mode") + banner.markup()
    visit.web.hold(LIBRARY)
    visit.serve("/next", head)
    visit.open(head)
    visit.follow("cmp.accept(); pixelplan.track('inquiry'); location = '/next'")
    visit.web.release(LIBRARY)
    assert visit.value("pixelplan.status().consent") == "refused"
    visit.run(f"cmp.{stored}(); cmp.accept()")
    visit.expect(PageView=1, Lead=leads)


def test_a_carried_hit_expires(visit, pasted):
    redirect_while_loading(visit, pasted, LIBRARY, script("skip(61000)"), pasted.install("data"), YES)
    visit.expect(PageView=1)


@pytest.mark.parametrize("answer", ["", NO])
def test_leaving_without_a_yes_stores_nothing(visit, pasted, answer):
    visit.serve("/next")
    visit.open(pasted.install("basic"), answer)
    visit.follow("pixelplan.track('inquiry'); location = '/next'")
    visit.expect_silence()


def test_an_id_that_came_with_the_second_signal_is_remembered(visit, pasted):
    visit.ready(pasted.install("basic"))
    again = "pixelplan.track('inquiry', {}, { eventID: 'a1' });"
    visit.run(f"pixelplan.track('inquiry'); {again} skip(60000); {again}")
    visit.expect(PageView=1, Lead=1)


def test_two_events_share_crisps_one_handler(visit, pasted):
    second = pasted.event("triggers", "crisp").replace("key: 'crisp'", "key: 'chat'")
    visit.ready(script("$crisp = []"), pasted.parts("triggers", "crisp"), second)
    visit.run("const chat = pixelplanVendors.trigger('crisp', { window }); chat.install(); chat.succeed()")
    visit.expect(PageView=1, Lead=2)
