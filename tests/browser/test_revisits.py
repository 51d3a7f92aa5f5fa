"""Reloads, Back and reopened dialogs show a success again. None is a new one.

Pages that Back restores from the browser's cache are in tests/engines/, as Playwright turns that cache off.
"""

import json

import pytest

from browser.visit import JQUERY, YES, script

CONFIRM = "document.body.innerHTML = '<p class=done>Thanks</p>';"


@pytest.mark.parametrize(("trigger", "leads"), [("thank_you_page", 1), ("element_shown", 1), ("page", 3)])
def test_reload_and_back(visit, pasted, trigger, leads):
    visit.ready(pasted.parts("triggers", trigger), path="/thanks", body='<p class="done">Thanks</p>')
    visit.expect(PageView=1, Lead=1)
    visit.page.reload()
    visit.expect(PageView=2, Lead=min(leads, 2))
    visit.open(path="/elsewhere")
    visit.page.go_back()
    visit.expect(PageView=3, Lead=leads)


def test_a_redrawn_confirmation_is_not_a_new_one(visit, pasted):
    visit.ready(pasted.parts("triggers", "element_shown"), body='<main><p class="done">Thanks</p></main>')
    visit.expect(PageView=1, Lead=1)
    visit.run("skip(60000); document.querySelector('main').innerHTML += ' '")
    visit.expect(PageView=1, Lead=1)


@pytest.mark.parametrize(
    ("meanwhile", "leads"), [("", 0), ("document.body.click();", 1), ("skip(11000);", 1)]
)
def test_a_confirmation_that_a_script_draws_after_a_reload(visit, pasted, meanwhile, leads):
    visit.ready(pasted.parts("triggers", "element_shown"))
    visit.page.reload()
    visit.expect(PageView=2)
    visit.run(meanwhile + CONFIRM)
    visit.expect(PageView=2, Lead=leads)


def test_a_confirmation_on_a_route_does_not_count_again_on_back(visit, pasted):
    visit.ready(pasted.parts("triggers", "element_shown"))
    visit.run("history.pushState(null, '', '/sent');" + CONFIRM)
    visit.expect(PageView=1, Lead=1)
    visit.run("skip(60000); document.body.innerHTML = ''; history.pushState(null, '', '/other')")
    visit.run("await new Promise((back) => { onpopstate = back; history.back() });" + CONFIRM)
    visit.expect(PageView=1, Lead=1)


def test_a_reopened_dialog_with_a_sent_webflow_form_is_no_new_success(visit, pasted):
    dialog = """<dialog open><div class="w-form"><form id="7"></form>
      <p class="w-form-done" style="display: none">Thanks</p></div></dialog>"""
    visit.ready(JQUERY, pasted.parts("triggers", "webflow"), body=dialog)
    visit.run("jQuery('.w-form-done').toggle(true)")
    visit.expect(PageView=1, Lead=1)
    visit.run("skip(60000); document.querySelector('dialog').close(); pixelplan.status()")
    visit.run("document.querySelector('dialog').show()")
    visit.expect(PageView=1, Lead=1)


@pytest.mark.parametrize("navigation_api", ["", script("navigation = undefined")], ids=["with", "without"])
def test_a_thank_you_route_does_not_count_again_on_back(visit, pasted, navigation_api):
    visit.ready(navigation_api, pasted.install("app"))
    visit.run("history.pushState(null, '', '/thanks')")
    visit.expect(PageView=2, CompleteRegistration=1)
    visit.run("skip(60000); history.pushState(null, '', '/other')")
    visit.expect(PageView=3, CompleteRegistration=1)
    visit.run("history.back()")
    visit.expect(PageView=4, CompleteRegistration=1)


def test_a_router_that_bounces_off_a_thank_you_route_counts_it_once(visit, pasted):
    visit.ready(pasted.install("app"))
    visit.run("for (const path of ['/thanks', '/login', '/thanks']) history.replaceState(null, '', path)")
    visit.expect(PageView=4, CompleteRegistration=1)


def test_a_second_yes_does_not_count_the_thank_you_page_of_a_counted_form(visit, pasted):
    visit.serve("/booked", pasted.install("data"), YES)
    visit.ready(pasted.install("data"))
    visit.follow("pixelplan.track('either'); location = '/booked'")
    visit.expect(PageView=2, Schedule=1)
    visit.run("skip(60000); pixelplan.setConsent(false); pixelplan.setConsent(true)")
    visit.expect(PageView=2, Schedule=1)


PUSH = "(window.dataLayer ??= []).push({ event: 'signed_up' })"
PRINTED = {
    "push": ("datalayer", PUSH),
    "push on load": ("datalayer", f"addEventListener('load', () => setTimeout(() => {PUSH}))"),
    "track": ("code", "pixelplan.track('code')"),
    "event": ("dom_event", "document.dispatchEvent(new Event('signed_up'))"),
}
LATER = script("skip(Number(sessionStorage.later = Number(sessionStorage.later ?? -70000) + 70000))")


@pytest.mark.parametrize(("key", "code"), PRINTED.values(), ids=PRINTED)
def test_a_success_that_is_printed_in_the_page_counts_once_for_each_time_it_is_reached(
    visit, pasted, key, code
):
    page = LATER, pasted.parts("triggers", key)
    visit.ready(*page, path="/sent", body=script(code))
    visit.expect(PageView=1, Lead=1)
    visit.page.reload()
    visit.expect(PageView=2, Lead=1)
    visit.open(path="/elsewhere")
    visit.page.go_back()
    visit.expect(PageView=3, Lead=1)
    visit.open(path="/form")
    visit.ready(*page, path="/sent", body=script(code))
    visit.expect(PageView=4, Lead=2)


def test_a_push_from_before_a_late_block_is_known_again_too(visit, pasted):
    visit.ready(LATER, script(PUSH), pasted.parts("triggers", "datalayer"))
    visit.expect(PageView=1, Lead=1)
    visit.page.reload()
    visit.expect(PageView=2, Lead=1)


def test_a_success_that_first_shows_after_a_reload_counts(visit, pasted):
    visit.ready(pasted.parts("triggers", "datalayer"))
    visit.serve("/", pasted.parts("triggers", "datalayer"), YES, script(PUSH))
    visit.page.reload()
    visit.expect(PageView=2, Lead=1)


@pytest.mark.parametrize(
    "second", [f"document.body.click(); {PUSH}", f"skip(11000); {PUSH}"], ids=["a click", "a while"]
)
def test_a_real_second_success_after_a_reload_counts(visit, pasted, second):
    visit.ready(LATER, pasted.parts("triggers", "datalayer"), body=script(PUSH))
    visit.expect(PageView=1, Lead=1)
    visit.page.reload()
    visit.run(second)
    visit.expect(PageView=2, Lead=2)


# As Turbo does, it keeps a copy of each page as it was left, and runs its scripts again.
ROUTER = script("""const copies = {};
  let current = location.pathname;
  function show(path, fresh) {
    copies[current] = document.body.innerHTML;
    current = path;
    const markup = fresh ?? copies[path] ?? links;
    document.body.replaceChildren(document.createRange().createContextualFragment(markup));
  }
  const links = '<a href="/">Home</a> <a href="/sent">Sent</a> <button>Send</button>';
  const go = (path, fresh) => { history.pushState(null, '', path); show(path, fresh) };
  addEventListener('popstate', () => show(location.pathname));
  addEventListener('click', (event) => {
    event.preventDefault();
    if (event.target.href) go(event.target.pathname);
    else go('/sent', links + confirmation);
  });""")
CONFIRMATIONS = {
    "datalayer": script(PUSH),
    "element_shown": "<p class=done>Thanks</p>",
    "webflow": "<div class=w-form><form id=7></form><p class=w-form-done>Thanks</p></div>",
}


@pytest.mark.parametrize("key", CONFIRMATIONS)
def test_a_routers_cached_copy_does_not_count_but_a_second_form_does(visit, pasted, key):
    visit.ready(
        ROUTER,
        pasted.parts("triggers", key),
    )
    visit.run(f"document.body.innerHTML = links; window.confirmation = {json.dumps(CONFIRMATIONS[key])}")
    visit.page.click("button")
    visit.expect(PageView=1, Lead=1)
    for way_back in (visit.page.go_back, lambda: visit.page.click("text=Sent")):
        visit.run("skip(70000)")
        visit.page.click("text=Home")
        visit.drain()
        way_back()
        visit.until(lambda: visit.value("current") == "/sent")
        visit.expect(PageView=1, Lead=1)
    visit.page.click("text=Home")
    visit.drain()
    visit.page.click("button")
    visit.expect(PageView=1, Lead=2)


def test_a_form_and_a_call_printed_in_its_next_page_count_once(visit, pasted):
    visit.ready(pasted.install("data"))
    visit.run("pixelplanVendors.emit(document, 'wpcf7mailsent', { contactFormId: 7 })")
    visit.ready(
        script("skip(5000)"), pasted.install("data"), script("pixelplan.track('either')"), path="/next"
    )
    visit.expect(PageView=2, Schedule=1)


def test_a_printed_success_that_followed_its_form_does_not_count_on_a_late_reload(visit, pasted):
    code = pasted.install("data")
    visit.serve("/done", LATER, code, YES, script("pixelplan.track('either')"))
    visit.ready(code)
    visit.follow("pixelplanVendors.emit(document, 'wpcf7mailsent', { contactFormId: 7 }); location = '/done'")
    visit.expect(PageView=2, Schedule=1)
    for views in (3, 4):
        visit.page.reload()
        visit.expect(PageView=views, Schedule=1)


def test_a_themes_own_click_while_the_page_loads_is_not_the_visitors(visit, pasted):
    visit.ready(LATER, pasted.parts("triggers", "datalayer"), body=script(f"document.body.click(); {PUSH}"))
    visit.expect(PageView=1, Lead=1)
    visit.page.reload()
    visit.expect(PageView=2, Lead=1)


def test_a_second_success_by_way_of_a_waiting_route_counts_and_its_copy_does_not(visit, pasted):
    def route(*paths):
        visit.run(
            "skip(600000);" + "".join(f"history.pushState(null, '', '{path}');" for path in paths) + PUSH
        )

    visit.ready(pasted.parts("triggers", "datalayer"), body="<button>Pay</button>")
    for leads in (1, 2):
        visit.run("skip(600000); history.pushState(null, '', '/checkout')")
        visit.page.click("button")
        route("/processing", "/done")
        visit.expect(PageView=1, Lead=leads)
    route("/about", "/done")
    visit.expect(PageView=1, Lead=2)
