"""Nothing goes to Meta without a yes, wherever the no was said."""

import pytest

from support.projects import PIXEL

METAS_STORAGE = {"_fbp", "_fbc", "multiFbc", "lastExternalReferrer", "lastExternalReferrerTime"}
# Each host may have its own banner, so a no on one leaves the note of the yes that was given on another.
LEFT_AT_HOME = {"home": set(), "subdomain": {f"pixelplan:{PIXEL}"}}


def test_an_undecided_visitor_leaves_no_trace(visit):
    visit.go("/thanks?fbclid=Click1")
    visit.tab.until_true("window.bannerRuns")
    visit.inquire()
    visit.expect_silence()
    assert visit.tab.value("typeof fbq") == "undefined"


def test_a_late_yes_counts_only_what_follows_it(visit):
    visit.go("/")
    visit.inquire()
    visit.say_yes()
    visit.expect(PageView=1)
    visit.inquire()
    visit.expect(PageView=1, Lead=1)


def test_a_stored_yes_counts_on_the_next_page(visit):
    visit.agree_on("/")
    visit.go("/next")
    visit.expect(PageView=2)
    visit.inquire()
    visit.expect(PageView=2, Lead=1)
    assert not [name for hit in visit.web.hits for name in hit if name.startswith("udff")]


def test_a_withdrawal_stops_hits_and_leaves_nothing_stored(visit):
    visit.agree_on("/?fbclid=Click1")
    visit.inquire()
    visit.expect(PageView=1, Lead=1)
    assert visit.stored() > METAS_STORAGE
    visit.withdraw()
    visit.tab.run("(window.dataLayer ??= []).push({ event: 'subscribed' })")
    visit.expect(PageView=1, Lead=1)
    assert visit.stored() == set()
    visit.web.requests.clear()
    visit.go("/thanks")
    visit.tab.until_true("window.bannerRuns")
    visit.expect_silence()


@pytest.mark.parametrize("site", ["home", "subdomain"])
def test_a_no_on_a_later_page_holds_after_back(visit, site):
    visit.agree_on("/")
    visit.go(getattr(visit, site) + "next")
    visit.expect(PageView=2)
    visit.withdraw()
    visit.back("/")
    visit.inquire()
    visit.expect(PageView=2)
    assert visit.stored() == LEFT_AT_HOME[site]


@pytest.mark.parametrize("site", ["home", "subdomain"])
def test_a_no_in_another_tab_shuts_this_one(visit, site):
    visit.agree_on("/")
    first_tab = visit.tab.open_another()
    try:
        visit.tab.open(getattr(visit, site) + "next")
        visit.expect(PageView=2)
        visit.withdraw()
        visit.expect(PageView=2)
    finally:
        visit.tab.return_to(first_tab)
    visit.inquire()
    visit.expect(PageView=2)
    assert visit.stored() == LEFT_AT_HOME[site]
