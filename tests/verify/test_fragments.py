"""A return to an earlier route or anchor is no duplicate, whatever the plan says of routes."""

import pytest

from support.projects import event, plan
from verify.hars import hit, page, rules

EVENTS = {"tap": event(send="Contact", when="phone_link")}
pytestmark = pytest.mark.parametrize(
    "keys", [{}, {"single_page_app": True}, {"hash_routes": True}], ids=["plain", "app", "hash_routes"]
)


def walk(fragments, *names, pause=0.2):
    return [page(), *(hit(name, f"/#{to}", after=pause, it="1") for to in fragments for name in names)]


@pytest.mark.parametrize("pause", [0.2, 9])
@pytest.mark.parametrize("start", ["/", "!/"])
def test_each_visit_to_a_route_counts(verdict_of, keys, start, pause):
    entries = walk([start + route for route in "abab"], "PageView", "Contact", pause=pause)
    assert verdict_of(plan(events=EVENTS, **keys), entries, PageView=4, tap=4).faults == ()


def test_metas_library_sends_a_page_view_for_each_anchor_too(verdict_of, keys):
    assert verdict_of(plan(events=EVENTS, **keys), walk(["a", "b", "a"], "PageView")).faults == ()


@pytest.mark.parametrize("name", ["PageView", "Contact"])
def test_a_second_hit_on_one_route_is_a_duplicate(verdict_of, keys, name):
    (fault,) = verdict_of(plan(events=EVENTS, **keys), walk(["/a", "/b", "/a", "/a"], name)).faults
    assert (fault.rule, fault.count) == ("duplicate-event", 1)


def test_an_anchor_does_not_let_a_tap_count_again(verdict_of, keys):
    assert rules(verdict_of(plan(events=EVENTS, **keys), walk(["a", "b"], "Contact"))) == ["duplicate-event"]
