"""One visitor on several of the plan's hosts, and in several tabs."""

import json
from urllib.parse import quote

import pytest

from browser.visit import CONFIG, YES, script
from support.projects import HOST, PIXEL
from support.web import LIBRARY

OTHER = f"go.{HOST}"
NO = script("pixelplan.setConsent(false)")
FORM = "pixelplanVendors.emit(document, 'wpcf7mailsent', { contactFormId: 7 });"


@pytest.mark.parametrize("hosts", [(HOST, OTHER), (OTHER, HOST), (HOST, f"www.{HOST}")], ids="-".join)
def test_a_form_and_its_thank_you_page_on_another_host_count_once(visit, pasted, hosts):
    thanks = visit.serve("/booked", pasted.install("hosts"), YES, host=hosts[1])
    visit.ready(pasted.install("hosts"), host=hosts[0])
    visit.follow(f"{FORM} location = '{thanks}'")
    visit.expect(PageView=2, Schedule=1)


@pytest.mark.parametrize("slow", [LIBRARY, CONFIG])
@pytest.mark.parametrize("path", ["/booked", "/next"])
def test_a_redirect_there_while_the_library_loads_gives_one_hit_also_back_home(visit, pasted, slow, path):
    visit.web.hold(slow)
    there = visit.serve(path, pasted.install("hosts"), YES, host=OTHER)
    visit.open(pasted.install("hosts"), YES)
    visit.until(lambda: visit.web.asked_for(slow))
    visit.follow(f"{FORM} location = '{there}'")
    visit.web.release(slow)
    visit.expect(PageView=1, Schedule=1)
    visit.ready(pasted.install("hosts"), path="/home")
    visit.expect(PageView=2, Schedule=1)


def test_the_cookie_stays_small_and_long_hits_still_reach_the_next_page(visit, pasted):
    visit.web.hold(LIBRARY)
    visit.serve("/next", pasted.install("hosts"), YES)
    visit.open(pasted.install("hosts"), YES)
    track = "pixelplan.track('typed', { topic: 'ü'.repeat(150) }, { eventID })"
    visit.follow(f"for (let eventID = 0; eventID !== 20; eventID++) {track}; location = '/next'")
    assert len(visit.value("document.cookie")) < 2100
    visit.web.release(LIBRARY)
    visit.expect(PageView=1, Lead=20)


def test_the_first_format_of_the_cookie_is_read(visit, pasted):
    now = visit.value("Date.now()")
    sent = {"key": "either", "time": now, "via": 0, "form": "7", "visit": "0.5", "path": "/"}
    left = {
        "key": "order",
        "id": "A7",
        "time": now,
        "command": ["track", "Purchase"],
        "params": '{"value":5}',
    }
    cookie = {"name": f"pixelplan_{PIXEL}_v1", "value": quote(json.dumps([sent, left])), "path": "/"}
    visit.page.context.add_cookies([{**cookie, "domain": f".{HOST}"}])
    visit.ready(pasted.install("hosts"), host=OTHER, path="/booked")
    visit.expect(PageView=1, Purchase=1)
    assert (visit.parameters("Purchase"), visit.web.sent("Purchase")[0]["eid"]) == ({"value": "5"}, "A7")


@pytest.mark.parametrize("junk", ["%7B", "5", "%5Bnull%5D", "%7B%7D"])
def test_a_damaged_cookie_costs_no_hit(visit, pasted, junk):
    cookie = {"name": f"pixelplan_{PIXEL}_v1", "value": junk, "domain": f".{HOST}", "path": "/"}
    visit.page.context.add_cookies([cookie])
    visit.open(pasted.install("hosts"), YES, script(FORM))
    visit.expect(PageView=1, Schedule=1)


def in_another_tab(visit, *head, host=HOST):
    visit.web.serve(LIBRARY, None)  # So that it adds no PageView.
    with visit.page.context.new_page() as other:
        other.goto(visit.serve("/other", *head, host=host), wait_until="domcontentloaded")


@pytest.mark.parametrize("host", [HOST, OTHER])
@pytest.mark.parametrize("answers", [[NO], [YES, NO]], ids=["stored no", "withdrawal"])
def test_a_no_in_another_tab_shuts_this_one_until_a_yes(visit, pasted, host, answers):
    visit.ready(pasted.install("hosts"))
    in_another_tab(visit, pasted.wrapper("hosts"), *answers, host=host)
    visit.until(lambda: visit.value("pixelplan.status().consent") == "refused")
    visit.run(FORM + "fbq('track', 'Search')")
    visit.expect(PageView=1)
    assert visit.value("document.cookie") == ""

    in_another_tab(visit, pasted.wrapper("hosts"), YES, host=host)
    visit.until(lambda: visit.value("pixelplan.status().consent") == "granted")
    visit.expect(PageView=1)
    visit.run(FORM)
    visit.expect(PageView=1, Schedule=1)


def test_a_yes_on_another_host_does_not_undo_a_no_on_this_one(visit, pasted):
    visit.ready(pasted.install("hosts"))
    in_another_tab(visit, pasted.wrapper("hosts"), NO)
    visit.until(lambda: visit.value("pixelplan.status().consent") == "refused")
    in_another_tab(visit, pasted.wrapper("hosts"), YES, host=OTHER)
    visit.until(lambda: "pixelplan" in visit.value("document.cookie"))
    visit.run(FORM)
    visit.expect(PageView=1)


def test_a_new_yes_in_this_tab_is_newer_than_the_no(visit, pasted):
    visit.ready(pasted.install("hosts"))
    in_another_tab(visit, pasted.wrapper("hosts"), NO)
    visit.run("pixelplan.setConsent(true);" + FORM)
    visit.expect(PageView=1, Schedule=1)


def test_an_undecided_tab_leaves_a_later_yes_alone(visit, pasted):
    visit.open(pasted.install("hosts"), NO)
    in_another_tab(visit, pasted.wrapper("hosts"), YES, script("document.cookie = '_fbp=fb.1.1.1'"))
    visit.until(lambda: "_fbp" in visit.value("document.cookie"))
    visit.expect()
    assert "_fbp" in visit.value("document.cookie") and "pixelplan" in visit.value("document.cookie")


@pytest.mark.parametrize(
    "site",
    [
        "addEventListener('wpcf7mailsent', () => { localStorage.clear(); sessionStorage.clear() }, true)",
        "Object.defineProperty(document, 'cookie', { get: () => '', set() {} })",
        "Object.defineProperty(document, 'cookie', { get() { throw 1 }, set() { throw 1 } })",
    ],
    ids=["clears its storage", "holds unknown cookies back", "has no cookies"],
)
def test_what_a_site_does_to_its_storage_is_no_no(visit, pasted, site):
    visit.ready(script(site), pasted.install("hosts"))
    visit.run(FORM)
    visit.expect(PageView=1, Schedule=1)


@pytest.mark.parametrize("start", ["/members/a", "/?email=ada@b.example"])
def test_an_app_that_has_sent_nothing_yet_hears_of_a_no_in_another_tab(visit, pasted, start):
    visit.open(pasted.install("app"), YES, path=start)
    with visit.page.context.new_page() as other:
        other.goto(visit.serve("/members/privacy", pasted.install("app"), YES, NO))
    visit.run("history.pushState(null, '', '/pricing'); pixelplan.track('inquiry')")
    visit.expect()
    assert visit.web.to_meta == []


def test_a_banner_that_says_no_and_then_yes_on_every_page_doubles_nothing(visit, pasted):
    banner = NO + script("setTimeout(() => pixelplan.setConsent(true), 50)")
    visit.serve("/booked", pasted.install("data"), banner)
    visit.open(pasted.install("data"), banner)
    visit.expect(PageView=1)
    visit.follow(f"{FORM} location = '/booked'")
    visit.expect(PageView=2, Schedule=1)
