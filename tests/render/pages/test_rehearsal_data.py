"""The data that the rehearsal makes up for a signal."""

import pytest

from pixelplan.plan.event import Condition, Event, Param, Send, Server, Trigger
from pixelplan.plan.model import Consent, Plan
from pixelplan.render.pages.rehearsal_data import NEW_ID, query_values, signal_data

PLAN = Plan(
    slug="a",
    path="a",
    client="A",
    pixel="1",
    hosts=("a.example",),
    consent=Consent(platform="manual"),
    events={},
)


def action(where, **keys):
    conditions = tuple(Condition(path=path, values=tuple(text.split())) for path, text in where.items())
    trigger = Trigger(name="dom_event", arguments=("sent",), where=conditions)
    return Event(key="e", title="E", send=Send(name="Lead"), when=(trigger,), means="It happened.", **keys)


def data_of(event, failing=None):
    [trigger] = event.when
    data = signal_data(PLAN, event, trigger, None if failing is None else trigger.where[failing])
    return {name: value for name, value in data.items() if name != "event_id"}


def test_conditions_and_values_share_a_list():
    params = {
        "ids": Param(type="list", path="items.*.id"),
        "price": Param(type="number", path="items.1.price"),
    }
    assert data_of(action({"items.*.kind": "panel", "items.0.kind": "fee"}, params=params)) == {
        "items": [{"kind": "fee", "id": "example"}, {"kind": "panel", "price": 25, "id": "example"}]
    }


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("a.2", [None, None, "x"]),
        ("a.999999999", {"999999999": "x"}),
        ("a.007", {"007": "x"}),
        ("a.*", ["x"]),
    ],
)
def test_only_a_small_index_makes_a_list(path, expected):
    assert data_of(action({path: "x"})) == {"a": expected}


def test_any_value_leaves_room_for_what_the_action_reads_there():
    event = action({"order": "*", "order.id": "*"}, server=Server(path="order.id"))
    assert data_of(event) == {"order": {"id": NEW_ID}}
    assert data_of(event, failing=0) == {}
    assert data_of(event, failing=1) == {"order": {}}


def test_a_near_miss_fails_in_every_item_and_keeps_the_rest():
    event = action({"items.*.kind": "other panel", "items.1.kind": "panel", "step": "3"})
    assert data_of(event, failing=0) == {"items": [{"kind": "other-1"}, {"kind": "other-1"}], "step": "3"}


def test_a_query_meets_both_the_condition_and_the_parameter():
    event = action({"t": "free team", "sent": "*"}, params={"tier": Param(one_of=("team",), from_query="t")})
    assert query_values(PLAN, event, event.when[0].where) == {"t": "team", "sent": "example"}
