"""A success arrives exactly once, though the page leaves before its hit could."""

import pytest

from engines.visit import ELSEWHERE
from support.meta_files import CONFIGS, LIBRARY
from support.projects import PIXEL

SLOW = 0.3
SAME_TASK = "succeed(); leave()"
AFTER_0_MS = "succeed(); setTimeout(leave, 0)"
AFTER_50_MS = "succeed(); setTimeout(leave, 50)"
REDIRECTS = {
    "same task, slow thank-you page": (SAME_TASK, "/thanks", SLOW),
    "same task, instant other site": (SAME_TASK, ELSEWHERE, 0),
    "0 ms, instant thank-you page": (AFTER_0_MS, "/thanks", 0),
    "0 ms, slow other site": (AFTER_0_MS, ELSEWHERE, SLOW),
    "50 ms, slow thank-you page": (AFTER_50_MS, "/thanks", SLOW),
    "50 ms, instant other site": (AFTER_50_MS, ELSEWHERE, 0),
}


def redirect_and_count(visit, then, path, seconds):
    visit.delay(path, seconds)
    visit.agree_on("/")
    visit.submit_and_leave(path, then)
    visit.expect(PageView=1 if path == ELSEWHERE else 2, Lead=1)


# A lost hit is a lost race, which one attempt might win.
@pytest.mark.parametrize("attempt", range(5))
@pytest.mark.parametrize("redirect", REDIRECTS)
def test_a_hit_on_a_cold_connection_outlives_a_redirect(visit, redirect, attempt):
    visit.web.cold = True
    redirect_and_count(visit, *REDIRECTS[redirect])


@pytest.mark.parametrize("path", ["/thanks", ELSEWHERE])
def test_a_hit_on_an_open_connection_outlives_a_redirect(visit, path):
    redirect_and_count(visit, SAME_TASK, path, 0)


@pytest.mark.parametrize("late", [LIBRARY, CONFIGS + PIXEL], ids=["library", "config"])
@pytest.mark.parametrize("site", ["home", "subdomain"])
def test_the_next_page_sends_what_the_library_came_too_late_for(visit, site, late):
    visit.web.hold(late)
    visit.go("/")
    visit.say_yes()
    visit.tab.until(lambda: visit.web.asked_for(late))
    next_page = getattr(visit, site) + "next"

    def leave_before_the_library_arrives():
        visit.submit(f"succeed(); goTo('{next_page}')")
        visit.tab.until_true(f"location.href === '{next_page}'")
        visit.web.release()

    visit.tab.arrive(next_page, leave_before_the_library_arrives)
    visit.expect(PageView=1, Lead=1)
    # A page that was left while it loaded a script may be restored or loaded again.
    visit.tab.navigate(visit.home, "history.back()")
    visit.expect(PageView=2, Lead=1)
