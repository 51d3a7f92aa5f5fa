"""An action's audit page is faulted only where nothing that is done on it can count."""

import pytest

from pixelplan.diagnostics.rule import example
from support.typed_plans import findings, rules_broken

RULE = "audit-page-not-counted"


@pytest.mark.parametrize(
    ("top", "keys", "why"),
    [
        ("", {"on_pages": "/contact"}, "`on_pages` leaves it out"),
        ("", {"on_pages": "/contact", "when": "phone_link", "send": "Contact"}, "`on_pages` leaves it out"),
        ("no_pixel_on: /quote/*\n", {}, "`no_pixel_on` covers it"),
    ],
)
def test_a_page_on_which_the_action_cannot_count(tmp_path, top, keys, why):
    (finding,) = findings(tmp_path, top + example(**keys, audit="{page: /quote/, steps: {click: .send}}"))
    assert finding.rule == RULE
    assert why in finding.message
    assert "page: /quote/" in finding.source_line


@pytest.mark.parametrize(
    ("top", "keys"),
    [
        ("", {"audit": "{page: '/Contact/?from=ad'}"}),
        ("", {"audit": "{steps: {click: .send}}"}),
        ("", {"audit": "{page: /, steps: [{click: .to-form}, {click: .send}]}"}),
        ("", {"audit": "{page: /quote}", "when": "{thank_you_page: /contact}"}),
        ("", {"audit": "{page: /quote}", "when": "{datalayer: sent}"}),
        ("", {"audit": "{page: /quote}", "status": "paused"}),
        ("hash_routes: true\n", {"audit": "{page: '/#/contact'}"}),
        ("hash_routes: perhaps\n", {"audit": "{page: '/#/contact'}"}),
    ],
)
def test_plans_that_come_close(tmp_path, top, keys):
    assert RULE not in rules_broken(tmp_path, top + example(on_pages="/contact", **keys))
