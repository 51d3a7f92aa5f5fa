"""A `click` that selects phone links, or other contact links, is judged as the link's own trigger is."""

import json

import pytest

from pixelplan.diagnostics.rule import another, example
from support.typed_plans import findings, rules_broken

PHONE_LINKS = [
    "a[href^=tel]",
    'a[href^="tel:"]',
    "header a.big[ HREF *= 'TEL:' i]",
    r"[href^=tel\:]",
    "a[href='tel:+15550100']",
    ".help, a[href^=callto]",
]
CONNECTED = "The call was connected."


def click(selector, **keys):
    return example("tap", **{"send": "Contact", "when": f"{{click: {json.dumps(selector)}}}", **keys})


@pytest.mark.parametrize("selector", [*PHONE_LINKS, ".header-phone", "#call-now", "a.click-to-call"])
def test_a_click_is_no_connected_call(tmp_path, selector):
    (finding,) = findings(tmp_path, click(selector, means=CONNECTED))
    assert finding.rule == "tap-described-as-call"
    assert "`click` sees only a tap" in finding.message
    assert rules_broken(tmp_path, click(selector, means="A tap, not a connected call.")) == []


@pytest.mark.parametrize(
    "selector", ["a[href*=hotel]", "a[href*=telegram]", "a:not([href^=tel])", ".call-to-action", ".hotel"]
)
def test_other_clicks_are_not_taken_for_phone_links(tmp_path, selector):
    assert rules_broken(tmp_path, click(selector, means="The visitor answered the quiz.")) == []


def test_the_click_and_the_phone_systems_call_are_one_conversation(tmp_path):
    call = another("call", send="Contact", when="{sent_by: CallRail}", means=CONNECTED)
    assert rules_broken(tmp_path, click("a[href^=tel]") + call) == ["conversation-counted-twice"]


@pytest.mark.parametrize(
    ("selector", "trigger"),
    [
        ("a[href^=tel]", "phone_link"),
        ("a[href^='mailto:']", "email_link"),
        ("a[href^=sms]", "sms_link"),
        ("a[href*='wa.me']", "whatsapp_link"),
        ("a[href^='https://api.whatsapp.com']", "whatsapp_link"),
    ],
)
def test_the_click_is_the_same_signal_as_the_links_trigger(tmp_path, selector, trigger):
    (early,) = findings(tmp_path, click(selector, send="Lead"))
    assert early.fix.startswith("Send Contact for the tap")
    beside = another("link", send="{custom: LinkTap}", when=trigger)
    assert rules_broken(tmp_path, click(selector) + beside) == ["two-actions-on-one-signal"]
    elsewhere = another("link", send="{custom: LinkTap}", when=f"{{{trigger}: {{within: footer}}}}")
    assert rules_broken(tmp_path, click(f"header {selector}") + elsewhere) == []
