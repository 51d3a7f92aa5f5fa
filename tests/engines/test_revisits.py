"""A confirmation counts once, however often and wherever it is shown."""

import pytest

from browser.visit import script

PUSH = script("(window.dataLayer ??= []).push({ event: 'subscribed' })")


@pytest.mark.parametrize(
    ("path", "printed", "name"),
    [("/thanks", "", "Lead"), ("/next", PUSH, "Subscribe")],
    ids=["thank-you page", "push printed in the page"],
)
def test_back_and_reload_do_not_count_a_confirmation_again(visit, path, printed, name):
    visit.serve(path, head=visit.block + printed)
    visit.agree_on("/")
    visit.go(path)
    visit.expect(PageView=2, **{name: 1})
    visit.wait_an_hour()
    visit.go(visit.subdomain)
    visit.expect(PageView=3, **{name: 1})
    visit.back(path)
    visit.expect(PageView=4, **{name: 1})
    visit.reload()
    visit.expect(PageView=5, **{name: 1})


def test_a_restored_page_still_counts_a_new_success(visit):
    visit.agree_on("/")
    visit.go("/next")
    visit.expect(PageView=2)
    visit.back("/")
    visit.inquire()
    visit.expect(PageView=3, Lead=1)


def test_a_form_and_its_thank_you_page_on_a_subdomain_count_once(visit):
    visit.agree_on("/")
    visit.submit_and_leave(visit.subdomain + "thanks")
    visit.expect(PageView=2, Lead=1)
