"""Rules on triggers, money, stages and double counts, beyond each rule's own example."""

import pytest

from pixelplan.diagnostics.rule import another, example
from support.typed_plans import rules_broken

API = {"source": "API"}
ID = {"server": "{event_id: The record's id}", **API}
TAP = example("tap", send="Contact", when="phone_link")
CALL = {"when": "{sent_by: CallRail}", "means": "A call was answered."}
CRM = {"when": "{crm: Won}", "source": "CRM"}


def page(path, key="second", **keys):
    return another(key, when=f"{{thank_you_page: {path}}}", **keys)


BROKEN = {
    "no-shared-id": [
        example(**ID),
        example(when="[code, phone_link]", send="Contact", **ID),
        example(when="[code, server]", **API),
    ],
    "trigger-cannot-supply": [
        example(send="Purchase", when="{thank_you_page: /paid}", value="dynamic"),
        example(when="[code, {wpforms: 1}]", params="{tier: {type: text}}"),
        example(params="{tier: {type: text, optional: true}}"),
        example(when="{datalayer: booked}", params="{event: {type: text}}", **API),
        example(when="instant_form", params="{tier: {type: text}}"),
        example(send="Purchase", **CRM, value="{from_query: total}"),
        example(when="server", server="{event_id: The id, from_query: id}", **API),
    ],
    "purchase-without-value": ["currency: null\n" + example(send="Purchase", value="5")],
    "missing-key": [example(when="null"), example(when="[]")],
    "note-without-source": [
        example(when="code"),
        example(send="Purchase", when="code", value="5"),
        "goal: inquiry\n" + example(send="{custom: Demo}", when="code"),
    ],
    "stage-cycle": [
        example(after="inquiry"),
        example("a", after="c") + another("b", after="a") + another("c", after="b") + another("d", after="c"),
    ],
    "real-value-on-lead": [example(send="{custom: QualifiedLead}", **CRM, value="80")],
    "unknown-stage": ["goal: sale\n"],
    "early-trigger": [
        example(send="CompleteRegistration", when="{page: /signup}"),
        example(send="SubmitApplication", when="[{wpforms: 1}, {click: .apply}]"),
        example(send="Purchase", when="{click: .buy}", value="5"),
        example(when="whatsapp_link"),
        example(when="{thank_you_page: /}"),
        example(when="{thank_you_page: /*}"),
        example(when="{datalayer: form_start}", **API),
        example(when="{datalayer: cta_click}", **API),
        example(when="{dom_event: wpcf7submit}", **API),
        example(when="{datalayer: gtm.formSubmit}", **API),
    ],
    "two-actions-on-one-signal": [
        example() + another("second"),
        example() + another("second", when="{wpforms: 031}"),
        example(when="{tally: w7Xy}") + another("second", when="{tally: W7XY}"),
        TAP + another("second", send="{custom: Tap}", when="{phone_link: {within: header}}"),
        "events:\n"
        + page("/Thanks/", "first")
        + another("second", send="ViewContent", when="{page: /thanks}"),
        "events:\n" + page("/a/*", "first") + page("'*/thanks'", send="Contact"),
        example(**CRM) + another("second", send="{custom: Won}", **CRM),
    ],
    "conversation-counted-twice": [
        example(send="Contact", when="[phone_link, {sent_by: CallRail}]"),
        example(**CALL) + another("second", **CRM, means="Ein Anrufer passt zu uns."),
    ],
    "actions-look-alike": [
        TAP + another("mail", send="Contact", when="email_link"),
        example(params="{a: x}") + another("second", when="code", params="{a: x}", **API),
        example(on_pages="/a/*") + another("second", when="{wpforms: 2}", on_pages="/a/b"),
    ],
    "setting-without-effect": [
        "consent: {platform: manual, limited_data_use: true}\nother_pixels: true\n",
        example(**CRM, on_pages="/a"),
        example(send="nothing", action_source="chat"),
    ],
    "event-never-fires": [
        "no_pixel_on: /a/*\n" + example(on_pages="/a/b"),
        "events:\n" + page("/thanks", on_pages="/form"),
    ],
    "staging-mixed-with-live": ["staging: {hosts: test.example.com, pixel: 1000000000000009}\n"],
}
SOUND = [
    example(send="nothing", when="null"),
    example(send="nothing", params="{a: b}", value="5"),
    example(send="{custom: Demo}", when="code"),
    example(send="ViewContent", when="{datalayer: seen}"),
    "goal: inquiry\n" + example(send="nothing", when="code"),
    example(when="code", status="planned"),
    example(send="{custom: ConvertedLead}", **CRM, value="80"),
    example(when="{datalayer: clickfunnels_lead}", **API),
    example(when="{element_shown: [main output, booking-done]}"),
    example(when="[{webflow: Contact Form}, {cal_com: 42}, {elementor: 1e50000}]"),
    example(when="[code, {hubspot_form: all}, calendly]", **ID),
    example(when="[code, server]", **ID),
    example(when="[code, {wpforms: 1}]", params="{tier: {type: text, optional: true}}"),
    example(send="Purchase", when="{sent_by: Shopify}", value="dynamic"),
    example(send="Purchase", when="{thank_you_page: /paid}", value="{from_query: total}"),
    example(send="CompleteRegistration", value="25"),
    example(send="Contact", when="{click: .chat}"),
    example(when="{element_shown: .thanks}"),
    example() + another("second", after="inquiry"),
    example() + another("second", send="{custom: Seen}", diagnostic="true"),
    example() + another("instant", when="instant_form") + another("walk_in", **CRM),
    example() + page("/thanks"),
    example(on_pages="/a") + another("second", on_pages="/b"),
    example(means="Someone asked for a call.") + another("call", **CALL),
    "events:\n" + page("/a", "first") + page("/b"),
    "events:\n" + page("/thanks", "first") + another("seen", send="ViewContent", when="{page: /*}"),
    TAP + another("call", send="Contact", after="tap", **CALL),
    TAP + another("call", **CALL),
    example(when="code", **API) + another("second", when="code", params="{form: b}", **API),
    "hosts: '*.example.com'\nstaging: {hosts: test.example.com, pixel: 1000000000000001}\n",
    "owner: null\n" + example(owner="Sales"),
]


@pytest.mark.parametrize(("rule", "part"), [(rule, part) for rule, parts in BROKEN.items() for part in parts])
def test_broken(tmp_path, rule, part):
    assert rules_broken(tmp_path, part) == [rule]


@pytest.mark.parametrize("part", SOUND)
def test_sound(tmp_path, part):
    assert rules_broken(tmp_path, part) == []
