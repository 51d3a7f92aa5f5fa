"""Rules on `match`."""

import pytest

from pixelplan.diagnostics.rule import another, example
from support.typed_plans import findings, rules_broken

FIELD = '{email: {field: "#email"}}'
CRM = {"when": "{crm: Won}", "source": "CRM"}
PUSH = {"when": "{datalayer: sent}", "source": "API"}
THANKS = "{thank_you_page: /thanks}"


def field(selector):
    return example(match=f"{{email: {{field: '{selector}'}}}}")


BROKEN = {
    "match-in-sensitive-plan": ["sensitive: religion\n" + example(match=FIELD, status="planned")],
    "match-cannot-be-supplied": [
        example(match="{email: code}"),
        example(**PUSH, match="{email: code}"),
        example(match="{email: {from: user.email}}"),
        example(send="ViewContent", when="{page: /a}", match=FIELD),
    ],
    "match-missed-by-trigger": [
        example(when="[code, {datalayer: sent}]", source="API", match="{email: code, zip: code}"),
        example(when="[{wpforms: 1}, {datalayer: sent}]", match="{email: {from: email}}"),
    ],
    "match-reads-secret": [
        *map(field, ("#password", "form [name=user_pwd]", "#email, .login-password", "#passwordConfirm")),
        field('input[autocomplete="cc-number"]'),
        example(**PUSH, match="{external_id: {from: user.password}}"),
    ],
    "match-details-share-source": [example(**PUSH, match="{city: {from: place}, state: {from: place}}")],
    "phone-without-calling-code": [example(when="code", source="API", match="{phone: code}")],
    "match-beside-existing-base-code": [
        "base_code: existing\n"
        + example(match=FIELD)
        + another("second", send="Contact", when="{wpforms: 2}", match=FIELD)
    ],
    "setting-without-effect": [
        example(**CRM, match="{email: code}"),
        example(when="instant_form", match=FIELD),
        example(send="nothing", match=FIELD),
        example(match='{email: {field: "#email"}, calling_code: 44}'),
    ],
}
SOUND = [
    example(when=f"[code, {THANKS}]", match="{email: code}"),
    example(when="[code, {datalayer: sent}]", source="API", match="{email: {from: email}}"),
    *map(field, ("#password-reset-email", "#password input", "input:not([type=password])", "#classname")),
    example(when="code", source="API", match="{first_name: code, last_name: code, zip: {from: a.zip}}"),
    example(**PUSH, match="{email: {from: user.email}, external_id: {from: user.email}}"),
    example(match='{email: {field: "#reach"}, phone: {field: "#reach"}, calling_code: 1}'),
    example(when=f"[{{wpforms: 1}}, {THANKS}]", match=FIELD),
    example(when="{element_shown: .thanks}", match=FIELD),
    example(**CRM, match="{phone: code, calling_code: 44}"),
    example(**CRM, match="{zip: code}"),
    example(when=THANKS, match="{phone: code}", status="paused"),
    "single_page_app: true\n" + example(when=THANKS, match=FIELD),
    "hash_routes: true\n" + example(when=THANKS, match=FIELD),
    "other_pixels: true\n" + example(match=FIELD),
]


@pytest.mark.parametrize(("rule", "part"), [(rule, part) for rule, parts in BROKEN.items() for part in parts])
def test_broken(tmp_path, rule, part):
    assert rules_broken(tmp_path, part) == [rule]


@pytest.mark.parametrize("part", SOUND)
def test_sound(tmp_path, part):
    assert rules_broken(tmp_path, part) == []


def test_the_fix_names_the_sources_that_the_trigger_has(tmp_path):
    (finding,) = findings(tmp_path, example(**PUSH, match="{email: code}"))
    assert finding.fix == "Write `{from: a.path}` or `{field: a selector}`."
