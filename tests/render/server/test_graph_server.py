"""The stand-in is only worth something if it turns bad events down."""

import time

import pytest

from render.server.graph_server import broken_rules

USER = {"em": "a" * 64, "client_user_agent": "Mozilla/5.0"}


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"event_name": ""}, "event_name"),
        ({"event_time": int(time.time() * 1000)}, "event_time"),
        ({"event_time": int(time.time()) - 8 * 86400}, "event_time"),
        ({"action_source": "crm"}, "action_source"),
        ({"action_source": "website"}, "website"),
        ({"user_data": {"client_user_agent": "Mozilla/5.0"}}, "user_data"),
        ({"user_data": {"em": "john@example.com"}}, "hashing"),
        ({"user_data": {"fbp": "a" * 64}}, "hashing"),
        ({"user_data": {"lead_id": "12345678901234567"}}, "lead_id"),
        ({"custom_data": {"event_source": "crm", "lead_event_source": "CRM"}}, "crm"),
        ({"custom_data": {"event_id": "1"}}, "event_id"),
        ({"event_name": "Purchase"}, "purchase"),
        ({"custom_data": {"value": "5", "currency": "USD"}}, "value"),
        ({"data_processing_options_country": 1}, "limited_data_use"),
    ],
)
def test_each_rule_is_enforced(change, rule):
    event = {
        "event_name": "Lead",
        "event_time": int(time.time()),
        "action_source": "email",
        "user_data": USER,
    }
    assert broken_rules(event) == []
    assert broken_rules({**event, **change}) == [rule]
