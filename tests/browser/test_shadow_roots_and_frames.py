"""Forms that do not live in the page's own tree."""

import pytest

from browser.test_trigger_table import FRAME
from browser.visit import YES, script
from support.projects import HOST
from support.web import LIBRARY

NO = script("pixelplan.setConsent(false)")
# One root inside another, as components are.
ROOTS = """const open = (parent) =>
    parent.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
  window.root = open(open(document.querySelector('#offer')));
  root.innerHTML = '<form><button type=button>Send</button><p class=done hidden>Thanks</p></form>';
  window.form = root.querySelector('form');"""
OFFER = '<div id="offer"></div>'


def raised(name, detail="{}", composed="false"):
    options = f"{{ bubbles: true, composed: {composed}, detail: {detail} }}"
    return f"form.dispatchEvent(new CustomEvent('{name}', {options}))"


SUCCESSES = {
    "form": ("contact_form_7", raised("wpcf7mailsent", "{ contactFormId: 7 }")),
    "own event": ("dom_event", raised("signed_up")),
    "composed event": ("dom_event", raised("signed_up", composed="true")),
    "shown": ("element_shown", "root.querySelector('.done').hidden = false"),
}


@pytest.mark.parametrize("made", ["with the page", "later"])
@pytest.mark.parametrize(("key", "success"), SUCCESSES.values(), ids=SUCCESSES)
def test_a_success_in_an_open_shadow_root(visit, pasted, key, success, made):
    body = OFFER + (script(ROOTS) if made == "with the page" else "")
    visit.ready(pasted.parts("triggers", key), body=body, path="/?pixelplan_debug=1")
    visit.run(f"{ROOTS if made == 'later' else ''} form.onclick = () => {{ {success} }}")
    visit.page.click("button")
    visit.expect(PageView=1, Lead=1)
    assert f"{key} withheld (duplicate)" not in visit.debug_lines()


def test_within_reaches_a_frame_in_a_shadow_root(visit, pasted):
    visit.web.serve("https://calendly.com/frame", FRAME)
    visit.ready(pasted.parts("triggers", "calendly-within"), body=OFFER + script(ROOTS))
    visit.run("""const message = { event: 'calendly.event_scheduled' };
      const src = 'https://calendly.com/frame#' + JSON.stringify(message);
      root.append(Object.assign(document.createElement('iframe'), { src }))""")
    visit.expect(PageView=1, Lead=1)


def framed(visit, pasted, host, *head):
    inner = visit.serve("/form", pasted.install("hosts"), *head, host=host)
    visit.open(pasted.install("hosts"), YES, body=f'<iframe src="{inner}"></iframe>')
    visit.page.wait_for_load_state()
    return visit.page.frames[1]


FORM = "pixelplanVendors.emit(document, 'wpcf7mailsent', { contactFormId: 7 })"


@pytest.mark.parametrize("library", ["ready", "loading"])
@pytest.mark.parametrize("heard_by", ["frame", "both"])
@pytest.mark.parametrize("host", [HOST, f"go.{HOST}"])
def test_a_frame_of_the_same_site_that_has_the_block_too(visit, pasted, host, heard_by, library):
    if library == "loading":
        visit.web.hold(LIBRARY)
    inner = visit.serve("/form", pasted.install("hosts"), YES, host=host)
    visit.open(pasted.install("hosts"), YES, body=f'<iframe src="{inner}"></iframe>')
    visit.until(lambda: visit.web.asked_for(LIBRARY) and len(visit.page.frames) == 2)
    frame = visit.page.frames[1]
    frame.wait_for_function("!!window.fbq", polling=20)
    at_once = f"Date.now = () => {visit.value('Date.now()')}; {FORM}"
    frame.evaluate(at_once)
    if heard_by == "both":
        visit.run(at_once)
    if library == "loading":
        visit.web.release(LIBRARY)
    frame.wait_for_function("fbq.callMethod && !fbq.queue.length && pixelplan.status()", polling=20)
    visit.expect(PageView=1, Schedule=1)


def test_a_frame_without_a_banner_follows_its_page(visit, pasted):
    frame = framed(visit, pasted, HOST)
    frame.evaluate(FORM)
    visit.expect(PageView=1, Schedule=1)
    visit.paste(NO)
    frame.evaluate(f"skip(3000); {FORM}")
    visit.expect(PageView=1, Schedule=1)


def test_an_undecided_frame_sends_nothing_and_does_not_shut_its_page(visit, pasted):
    framed(visit, pasted, f"go.{HOST}", NO).evaluate("pixelplan.track('constructor')")
    visit.run(FORM)
    visit.expect(PageView=1, Schedule=1)


def test_framed_by_another_site_the_page_counts_its_own_view(visit, pasted):
    inner = visit.serve("/form", pasted.install("hosts"), YES, script(FORM))
    visit.open(body=f'<iframe src="{inner}"></iframe>', host="partner.example")
    visit.expect(PageView=1, Schedule=1)


def test_a_frame_does_not_keep_a_success_from_during_its_parents_no(visit, pasted):
    inner = visit.serve("/form", pasted.install("basic"))
    visit.open(pasted.install("basic"), NO, body=f'<iframe src="{inner}"></iframe>')
    visit.page.wait_for_load_state()
    visit.page.frames[1].evaluate("pixelplan.track('inquiry')")
    visit.run("pixelplan.setConsent(true)")
    visit.page.frames[1].evaluate("pixelplan.track('custom')")
    visit.expect(PageView=1, GuideOpened=1)


@pytest.mark.parametrize("around", ["/thanks", "/elsewhere"])
def test_a_page_trigger_counts_once_for_a_page_and_its_frame(visit, pasted, around):
    code = pasted.parts("triggers", "page")
    inner = visit.serve("/thanks/", code, YES)
    visit.ready(code, path=around, body=f'<iframe src="{inner}"></iframe>')
    visit.page.frames[1].wait_for_function("window.fbq?.callMethod && !fbq.queue.length")
    visit.page.frames[1].evaluate("pixelplan.status()")
    visit.expect(PageView=1, Lead=1)
