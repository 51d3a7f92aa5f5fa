"""What of the page's address reaches Meta."""

import pytest

from engines.visit import ELSEWHERE

QUERY = "?first_name=Adalind&reset_password_token=s3cr3tt0ken&utm_source=mail"


def leaks(visit):
    """The requests to Meta that hold the name or the token, in their address, headers or body."""
    texts = [f"{request.url}\n{request.headers}{request.body}" for request in visit.web.to_meta]
    return [text for text in texts if "Adalind" in text or "s3cr3tt0ken" in text]


@pytest.mark.parametrize("policy", ["strict-origin-when-cross-origin", "unsafe-url"])
def test_a_name_and_a_token_never_reach_meta(visit, policy):
    for path in ("/", "/next"):
        visit.serve(path, headers={"Referrer-Policy": policy})
    visit.agree_on(QUERY)
    visit.inquire()
    visit.expect(PageView=1, Lead=1)
    assert visit.tab.value("location.search") == QUERY
    visit.go("/next")
    visit.expect(PageView=2, Lead=1)
    assert visit.tab.value("document.referrer") == visit.address(QUERY)
    assert leaks(visit) == []
    cleaned = visit.address("?utm_source=mail")
    assert visit.sent("Lead")[0]["dl"] == visit.sent("PageView")[1]["rl"] == cleaned


@pytest.mark.parametrize(
    ("then", "seconds"),
    [
        ("leave(); succeed()", 0),
        ("leave(); setTimeout(succeed, 0)", 0.3),
        ("leave(); setTimeout(succeed, 100)", 0.5),
    ],
    ids=["same task", "next task", "request in flight"],
)
def test_cleaning_the_address_does_not_cancel_a_redirect_under_way(visit, then, seconds):
    visit.delay("/thanks", seconds)
    visit.agree_on(QUERY)
    visit.submit_and_leave("/thanks", then)
    visit.expect(PageView=2, Lead=1)
    assert leaks(visit) == []


@pytest.mark.parametrize("signal", ["succeed()", "setTimeout(succeed, 100)"])
def test_nor_does_it_cancel_a_redirect_that_no_click_led_to(visit, signal):
    """Browsers protect a navigation less when the visitor did not start it."""
    visit.delay("/thanks", 0.5)
    visit.agree_on(QUERY)
    visit.tab.navigate(visit.address("/thanks"), f"goTo('/thanks'); {signal}")
    visit.expect(PageView=2, Lead=1)


def test_a_hit_from_a_cleaned_address_outlives_a_redirect_to_another_site(visit):
    visit.web.cold = True
    visit.delay(ELSEWHERE, 0.3)
    visit.agree_on(QUERY)
    visit.submit_and_leave(ELSEWHERE, "leave(); succeed()")
    visit.expect(PageView=1, Lead=1)
    assert leaks(visit) == []


def test_the_click_id_outlasts_a_route_change_before_the_yes(visit, pasted):
    visit.serve("/", head=pasted.install("app"))
    visit.go("/?fbclid=Click1")
    visit.tab.run("history.pushState(null, '', '/pricing')")
    visit.expect_silence()
    visit.say_yes()
    visit.expect(PageView=1)
    visit.inquire()
    visit.expect(PageView=1, Lead=1)
    assert [hit.get("fbc", "").split(".")[3:4] for hit in visit.web.hits] == [["Click1"]] * 2
