"""The details of a person in a hit, against the `match` of its action."""

import pytest

from pixelplan.verify.report import as_data, as_json, as_lines
from support.projects import event, plan
from verify.hars import hit, opened, results, rules

EMAIL, PHONE, OTHER = "a1" * 32, "B2" * 32, "c3" * 32
PLAN = plan(
    events={
        "quote": event(match={"email": "code", "phone": {"field": "#phone"}}),
        "account": event(send="CompleteRegistration", match={"external_id": "code", "state": "code"}),
        "tap": event(send="Contact", when="phone_link"),
        "call": event(send={"custom": "Call"}, when={"sent_by": "CallRail"}),
    }
)


def user(forms=("ud", "aud", "cud", "ncud"), **details):
    """Gives the fields that Meta's library makes of ready-made hashes."""
    return {
        f"{form}[{key}]": "*#" * 32 if "c" in form else value
        for form in forms
        for key, value in details.items()
    }


def lead(**more):
    return hit("Lead", **{**user(em=EMAIL, ph=PHONE), **more})


def account(**details):
    return hit("CompleteRegistration", **user(**{"external_id": OTHER, "st": OTHER, **details}))


CORRECT = {
    "the declared details": [lead(), hit("Contact"), account()],
    "a library without aud": [hit("Lead", **user(["ud"], em=EMAIL, ph=PHONE))],
    "the shape of an address": [lead(**{"cud[em]": "^*@****.*******", "cud[ph]": "+## ### ####"})],
    "a field left empty once": [hit("Lead", **user(em=EMAIL)), lead()],
    "empty fields": [hit("Contact", **user(["ud"], em=""))],
    "another tool's own matching": [hit("Call", "https://vendor.example/", **user(ph=PHONE))],
}
BROKEN = {
    "a further detail": ("undeclared-match", [lead(**user(fn=OTHER))]),
    "a detail that plans cannot name": ("undeclared-match", [lead(**user(db=OTHER))]),
    "an action without match": ("undeclared-match", [hit("Contact", **user(em=EMAIL))]),
    "automatic matching": ("undeclared-match", [lead(**{"udff[em]": EMAIL})]),
    "the next page load": ("undeclared-match", [lead(), *opened("/b", **user(em=EMAIL))]),
    "stuck": ("match-on-later-hit", [lead(), hit("Contact", **user(em=EMAIL, ph=PHONE))]),
    "stuck in the copies": ("match-on-later-hit", [lead(), hit("Contact", **user(["aud", "cud"], em=EMAIL))]),
    "stuck to a route": ("match-on-later-hit", [lead(), hit("PageView", "/b", **user(em=EMAIL))]),
    "stuck to another action's details": ("match-on-later-hit", [lead(), account(em=EMAIL)]),
    "a plain id": ("unhashed-match", [account(external_id="C-1042")]),
    "a plain state": ("unhashed-match", [account(st="ca")]),
    "a plain email address": ("personal-data", [lead(**{"ud[em]": "jo@mail.example"})]),
    "an email address as the id": ("personal-data", [account(external_id="jo@mail.example")]),
    "an email address as a shape": ("personal-data", [lead(**{"cud[em]": "jo@mail.example"})]),
    "a detail that never came": ("missing-match", [hit("Lead", **user(em=EMAIL))]),
}


@pytest.mark.parametrize("entries", CORRECT.values(), ids=CORRECT)
def test_no_false_alarm(verdict_of, entries):
    assert verdict_of(PLAN, [*opened(), *entries]).faults == ()


@pytest.mark.parametrize(("rule", "entries"), BROKEN.values(), ids=BROKEN)
def test_each_fault_is_found_and_no_value_is_reported(verdict_of, rule, entries):
    verdict = verdict_of(PLAN, [*opened(), *entries])
    assert rules(verdict) == [rule]
    assert not [text for text in (EMAIL[:8], PHONE[:8], "C-1042", "jo@") if text in as_json(as_data(verdict))]


def test_the_report_names_the_details_that_came_and_those_that_did_not(verdict_of):
    verdict = verdict_of(PLAN, [*opened(), hit("Lead", **user(em=EMAIL))])
    assert (verdict.failed, results(verdict)["quote"]) == (False, ("passed", 1))
    assert verdict.actions[0].hits[0].match == ("email",)
    assert any(line.endswith("with match.email") for line in as_lines(verdict))
    assert verdict.faults[0].message == "No Lead (quote) has these details of match: phone."


def test_the_hit_that_details_stuck_to_fails(verdict_of):
    verdict = verdict_of(PLAN, [*opened(), lead(), hit("Contact", **user(em=EMAIL, ph=PHONE))])
    assert (
        verdict.faults[0].message == "Contact (tap) still has the details of an earlier action: email, phone."
    )
    assert [results(verdict)[key][0] for key in ("quote", "tap")] == ["passed", "failed"]


@pytest.mark.parametrize(
    "typed", [plan(), {**PLAN, "base_code": "existing"}], ids=["no match", "own base code"]
)
def test_a_sites_own_matching_is_only_a_warning(verdict_of, typed):
    own = user(em=EMAIL, ph=PHONE)
    verdict = verdict_of(typed, [*opened(**own), lead(**{"udff[ph]": PHONE}), *opened("/b", **own)])
    assert (rules(verdict), verdict.failed) == (["matching-outside-plan"], False)


def test_a_hit_that_fits_two_actions_may_have_the_details_of_either(verdict_of):
    alike = plan(
        events={"a": event(match={"email": "code", "city": "code"}), "b": event(when={"wpforms": 2})}
    )
    assert rules(verdict_of(alike, [*opened(), hit("Lead", **user(em=EMAIL))])) == ["actions-look-alike"]
