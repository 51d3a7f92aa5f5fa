"""Routes in the fragment, and hashed details before a redirect, where engines differ most."""

from hashlib import sha256

import pytest

ANNOUNCED = "(window.dataLayer || []).filter((entry) => entry.pixelplan_action).length"


@pytest.fixture
def routed(visit, pasted):
    visit.block = pasted.install("routed")
    for path in ("/", "/next"):
        visit.serve(path)
    return visit


def test_a_route_counts_once_through_back_forward_and_reload(routed):
    routed.agree_on("/#/form")
    routed.submit("location.hash = '#/thanks?sent=1'")
    routed.expect(PageView=2, Lead=1)
    routed.wait_an_hour()
    routed.tab.run("history.back()")
    routed.expect(PageView=3, Lead=1)
    routed.tab.run("history.forward()")
    routed.expect(PageView=4, Lead=1)
    assert routed.tab.value(ANNOUNCED) == 1
    routed.reload()
    routed.expect(PageView=5, Lead=1)
    assert routed.tab.value(ANNOUNCED) == 0


def test_a_route_that_is_loaded_from_a_listed_page(routed):
    routed.agree_on("/next")
    routed.go("/#/thanks?sent=1")
    routed.expect(PageView=2, Lead=1)


def test_details_go_with_a_hit_that_a_redirect_follows(routed):
    routed.agree_on("/")
    routed.submit_and_leave("/next")
    routed.expect(PageView=2, Subscribe=1)
    with_details = {hit["ev"]: hit["ud[em]"] for hit in routed.web.hits if "ud[em]" in hit}
    assert with_details == {"Subscribe": sha256(b"ada@mail.example").hexdigest()}
