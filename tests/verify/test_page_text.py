"""What Meta's library takes from a page by itself: its title, markup, buttons and forms."""

import json

import pytest

from support.projects import HOST, event, plan
from verify.hars import SITE, hit, opened, page, results, rules

PLAN = plan(events={"quote": event()})
HASH = "5e" * 32
BUSINESS = {"@type": "Dentist", "telephone": "+1 650 555 1212", "email": f"dr.lee@{HOST}", "zip": "94025"}
A_VISITORS = [
    ("pmd[title]", "Thanks, jo@mail.example!"),
    ("pmd[title]", f"Signed in as jo@{HOST}"),
    ("pmd[title]", "Inbox of info@mail.example"),
    ("pmd[title]", "Thanks jo%40mail.example"),
    ("pmd[description]", f"Write to info@{HOST}. We have replied to jo@mail.example."),
    ("pmd[contents]", '[{"name":"For jo\\u0040mail.example"}]'),
    ("ap[contents]", json.dumps([{"id": "Card 4111 1111 1111 1111"}])),
    ("mft[microdata]", json.dumps({"a": [{"url": f"{SITE}/done?first_name=Joanna"}]})),
    ("mft[microdata]", '{"cut": "jo@mail.example'),
    ("cd[buttonText]", "Log out jo@mail.example"),
    ("cd[Meta]", json.dumps({"title": "SSN 078-05-1120"})),
]
THE_BUSINESSES = [
    ("pmd[title]", "Emergency roofing | Call (650) 555-1212"),
    ("pmd[title]", f"Contact: Info@{HOST}"),
    ("pmd[title]", "Yoga @ home, 2 for 1"),
    ("pmd[description]", "Hauptstraße 5, Tel. 030 1234567, IBAN DE89 3704 0044 0532 0130 00"),
    ("pmd[description]", "Write to client.roofing@mail.example or office@group.example"),
    ("mft[microdata]", json.dumps({"logo": f"{SITE}/logo@2x.png", **BUSINESS})),
    ("cd[JSON-LD]", json.dumps([BUSINESS])),
    ("cd[buttonText]", "Call +1 650 555 1212"),
    ("cd[buttonFeatures]", json.dumps({"destination": "https://chat.example/send?phone=16505551212"})),
    (
        "cd[buttonFeatures]",
        json.dumps({"destination": f"mailto:jo@{HOST}", "innerText": "Mail\ninfo@a.example"}),
    ),
    ("cd[formFeatures]", json.dumps([{"id": "email", "name": "first_name", "tag": "input"}])),
]


def leaks(verdict_of, field, value):
    name = "SubscribedButtonClick" if field.startswith("cd[") else "PageView"
    verdict = verdict_of(PLAN, [page(), hit(name, **{field: value})])
    return [fault for fault in verdict.faults if fault.rule == "personal-data"]


@pytest.mark.parametrize(("field", "value"), A_VISITORS)
def test_a_visitors_data_is_a_finding_that_does_not_repeat_it(verdict_of, field, value):
    (fault,) = leaks(verdict_of, field, value)
    assert (field in fault.message, "autoConfig" in fault.fix) == (True, True)
    assert "jo@" not in fault.message


@pytest.mark.parametrize(("field", "value"), THE_BUSINESSES)
def test_the_businesses_own_details_pass(verdict_of, field, value):
    assert leaks(verdict_of, field, value) == []


@pytest.mark.parametrize("field", ["udff[em]", "audff[ph]", "cudff[fn]"])
def test_details_taken_from_a_form_fail_a_sensitive_plan_alone(verdict_of, field):
    entries = [*opened(), hit("Lead", **{field: HASH})]
    verdict = verdict_of({**PLAN, "sensitive": ["health"]}, entries)
    assert (rules(verdict), results(verdict)["quote"]) == (["sensitive-form-data"], ("failed", 1))
    assert rules(verdict_of(PLAN, entries)) == ["matching-outside-plan"]


def test_a_partners_pixel_may_not_take_them_either(verdict_of):
    typed = {**PLAN, "sensitive": ["finance"], "other_pixels": True}
    entries = [*opened(), hit("PageView", id="1000000000000002", **{"udff[em]": HASH})]
    assert rules(verdict_of(typed, entries)) == ["sensitive-form-data"]
