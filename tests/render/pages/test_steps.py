"""The Test page asks only for what a tester can do, in an order that can be followed."""

import pytest

from pixelplan.catalog.events import STANDARD_EVENTS
from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.plan.event import Event, Send, Server, Trigger, Value
from pixelplan.plan.model import Consent, Plan, Staging
from pixelplan.render.i18n.language import Language
from pixelplan.render.note import acceptance_note
from pixelplan.render.pages.action_steps import action_steps
from pixelplan.render.pages.consent_steps import consent_steps
from support.pages import text_on_page

ENGLISH = Language("en")
EVERY_OPTION = {
    "single_page_app": True,
    "no_pixel_on": ("/members/*",),
    "staging": Staging(hosts=("*.staging.example",), pixel="2"),
}
SHARED_ID = Server(event_id="The number", from_query="request")


def plan_with(platform, **keys):
    keys = {"slug": "a", "path": "a", "client": "A", "pixel": "1", "events": {}, **keys}
    return Plan(hosts=("a.example",), consent=Consent(platform=platform), **keys)


def steps_for(*triggers, send="Lead", platform="cookiebot", argument="/x", **keys):
    when = tuple(
        Trigger(name=name, arguments=(argument,) * bool(TRIGGERS[name].argument)) for name in triggers
    )
    event = Event(key="e", title="E", send=Send(name=send), when=when, means="It happened.", **keys)
    plan = plan_with(platform, events={"e": event})
    return action_steps(plan, acceptance_note(plan, event, ENGLISH), ENGLISH)


def words(steps):
    return " ".join(f"{step.action} {step.hint}" for step in steps).lower()


def names(steps):
    return [step.name for step in steps]


def triggers_in(*groups):
    return [name for name, kind in TRIGGERS.items() if kind.group in groups]


@pytest.mark.parametrize(
    "trigger", [*triggers_in("intent", "chat"), "datalayer", "dom_event", "crm", "sent_by"]
)
def test_a_trigger_without_a_form_is_asked_for_none(trigger):
    for send in STANDARD_EVENTS:
        text = words(steps_for(trigger, send=send))
        assert not [word for word in ("the form", "calendar", "turns it down") if word in text], send


@pytest.mark.parametrize("trigger", [*triggers_in("intent", "chat", "form", "booking"), "crm", "sent_by"])
def test_a_trigger_that_knows_no_accounts_or_payments_is_asked_for_none(trigger):
    for send in STANDARD_EVENTS:
        text = words(steps_for(trigger, send=send))
        assert not [word for word in ("signs in", "checkout", "trial", "renews") if word in text], send


def test_a_names_exclusions_are_tried_where_they_can_be():
    assert "the form is only opened" in words(steps_for("wpforms"))
    assert "the payment fails" in words(steps_for("thank_you_page", send="Purchase"))
    assert "only shown" in words(steps_for("phone_link", send="Contact"))
    assert "only shown" not in words(steps_for("page", send="Contact"))


@pytest.mark.parametrize("trigger", triggers_in("no_browser_code"))
def test_an_action_away_from_the_browser_has_no_browser_step(trigger):
    steps = steps_for(trigger, on_pages=("/a",), server=Server(event_id="The number"))
    assert not {"refused", "allowed-late", "no-id", "other-page", "server-copy"} & {*names(steps)}
    assert "look in" in steps[0].hint.lower()


@pytest.mark.parametrize("trigger", [name for name, kind in TRIGGERS.items() if kind.in_browser])
def test_an_id_is_withheld_and_a_page_changed_only_where_a_tester_can(trigger):
    found = names(steps_for(trigger, server=SHARED_ID, on_pages=("/x",)))
    assert found[1] == "server-copy"
    assert ("no-id" in found) == (TRIGGERS[trigger].id_recipe is None and trigger != "frame_message")
    assert ("other-page" in found) == (trigger not in ("page", "thank_you_page"))


def test_no_other_page_is_asked_for_where_every_page_counts():
    assert "another page" not in words(steps_for("page", argument="/*"))
    assert "other-page" not in names(steps_for("click", on_pages=("/*",)))


def test_a_step_says_what_the_address_must_hold():
    steps = steps_for("thank_you_page", send="Purchase", server=SHARED_ID, value=Value(from_query="total"))
    assert steps[0].hint == "The page's address must hold total and request."
    assert "take request out of the page's address" in words(steps)


def test_a_step_for_some_of_the_triggers_names_them():
    steps = {step.name: step for step in steps_for("wpforms", "thank_you_page", on_pages=("/x",))}
    assert steps["other-page"].hint == "Only for: WPForms."
    assert "Wait a minute" in steps["signal:thank_you_page:0"].hint


@pytest.mark.parametrize("trigger", [name for name, kind in TRIGGERS.items() if kind.repeat])
def test_a_repeat_follows_the_success_that_it_repeats(trigger):
    steps = steps_for(trigger, not_when=("Staff do it",))
    assert TRIGGERS[trigger].repeat in steps[1].action
    assert len({step.action for step in steps}) == len(steps) == len({*names(steps)})


@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_step_that_turns_global_privacy_control_on_turns_it_off(platform):
    [action] = [
        s.action for s in consent_steps(plan_with(platform), ENGLISH) if "Privacy Control" in s.action
    ]
    assert action.startswith("Turn on") and action.endswith("Global Privacy Control off again.")


@pytest.mark.parametrize("platform", ["manual", "gpp"])
def test_steps_that_need_a_yes_come_before_it_is_withdrawn(platform):
    steps = list(consent_steps(plan_with(platform, **EVERY_OPTION), ENGLISH))
    later = steps[names(steps).index("withdraw") + 1 :]
    assert names(later) == ["gpc", "staging"]
    assert all("allow marketing" in step.action or "opt back in" in step.action for step in later)
    assert "a host that matches *.staging.example" in later[-1].action


def test_a_site_that_never_asks_has_no_step_about_asking():
    text = words(
        [*consent_steps(plan_with("none", **EVERY_OPTION), ENGLISH), *steps_for("code", platform="none")]
    )
    assert not [word for word in ("banner", "consent", "marketing", "opt ") if word in text]


def test_a_site_with_an_opt_out_is_not_asked_to_allow_or_refuse():
    text = words(
        [*consent_steps(plan_with("gpp", **EVERY_OPTION), ENGLISH), *steps_for("code", platform="gpp")]
    )
    assert "opt out" in text and "marketing" not in text


def test_a_tap_is_not_reconciled_with_the_visitors_browser(example_site):
    text = text_on_page(example_site / "clients/northside-heating/test.html")
    assert text.count("Reconcile with Nothing, since no other system records it.") == 2
