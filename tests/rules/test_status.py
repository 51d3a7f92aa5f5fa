"""Actions that are not live count nothing, but their names and parameters are still judged."""

import pytest

from pixelplan.diagnostics.rule import another, example
from support.typed_plans import rules_broken

CALL = {"send": "Contact", "when": "{sent_by: CallRail}", "means": "A call was answered."}
ONLY_WHEN_LIVE = {
    "missing-key": lambda **keys: example(when="null", **keys),
    "note-without-source": lambda **keys: example(when="code", **keys),
    "purchase-without-value": lambda **keys: example(send="Purchase", **keys),
    "no-shared-id": lambda **keys: example(server="{event_id: The id}", **keys),
    "trigger-cannot-supply": lambda **keys: example(params="{tier: {type: text}}", **keys),
    "two-actions-on-one-signal": lambda **keys: example() + another("second", send="Contact", **keys),
    "actions-look-alike": lambda **keys: example() + another("second", when="{wpforms: 2}", **keys),
    "conversation-counted-twice": lambda **keys: (
        example(send="Contact", when="phone_link") + another("call", **CALL, **keys)
    ),
    "setting-without-effect": lambda **keys: example(action_source="chat", **keys),
    "event-never-fires": lambda **keys: "no_pixel_on: /a\n" + example(on_pages="/a", **keys),
    "booking-page-withheld": lambda **keys: example(when="{thank_you_page: /a}", source="Calendly", **keys),
    "needless-acceptance": lambda **keys: example(accept="{actions-look-alike: Merged on purpose}", **keys),
}
ALWAYS = {
    "personal-data": {"params": "{email: {type: text}}"},
    "sensitive-wording": {"send": "{custom: DiabetesCheck}"},
    "custom-name-near-standard": {"send": "{custom: Leads}"},
    "application-sent-as-lead": {"means": "An application for the course was stored."},
    "estimated-purchase": {"send": "Purchase", "estimate": "{value: 9, basis: A guess}"},
    "bad-acceptance": {"accept": "{no-such-rule: Because}"},
}


@pytest.mark.parametrize("rule", ONLY_WHEN_LIVE)
def test_a_rule_on_counting_waits_until_the_action_is_live(tmp_path, rule):
    assert rules_broken(tmp_path, ONLY_WHEN_LIVE[rule](status="live")) == [rule]
    for status in ("planned", "paused", "blocked"):
        assert rules_broken(tmp_path, ONLY_WHEN_LIVE[rule](status=status)) == []


@pytest.mark.parametrize("rule", ONLY_WHEN_LIVE)
def test_a_misspelt_status_is_not_taken_for_live(tmp_path, rule):
    assert rules_broken(tmp_path, ONLY_WHEN_LIVE[rule](status="dormant")) == ["bad-value"]


@pytest.mark.parametrize("rule", ALWAYS)
def test_names_and_privacy_are_judged_before_there_is_a_trigger(tmp_path, rule):
    assert rules_broken(tmp_path, example(status="planned", when="null", **ALWAYS[rule])) == [rule]


def test_after_links_two_actions_through_one_that_is_not_live(tmp_path):
    between = another("checked", send="{custom: Checked}", status="planned", when="null", after="inquiry")
    assert rules_broken(tmp_path, example() + between + another("last", after="checked")) == []
