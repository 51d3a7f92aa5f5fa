"""The table against `verify`, and against Python's reading of the patterns."""

from urllib.parse import quote

import pytest

from agreement import cases
from agreement.cases import ABSENT, INVALID
from pixelplan.plan.personal_data import (
    contact_in,
    is_private_pair,
    is_private_text,
    personal_in_translation,
    personal_name,
)

# Digits in one piece may be an order number, and what `verify` reports must be certain.
UNSURE = {
    *("0301234567", "Tel01712345678", "00491712345678", "491712345678", "02079460958", "6505551212"),
    *("16505551212", "0612345678", "Order 4556781234, call 6505551212", "Hello\n6505551212"),
}


@pytest.mark.parametrize(
    "rest",
    [*cases.WITHHELD, *(f"{mark}a=1&{pair}" for mark in "?#" for pair in cases.CONTACT + cases.PRIVATE)],
)
def test_a_leak_in_an_address_or_a_referrer_is_reported(faults_in, rest):
    address = f"https://client.example/page{rest}"
    assert faults_in("PageView", address) == faults_in("PageView", rl=address) == ["personal-data"]


@pytest.mark.parametrize("rest", cases.HARMLESS)
def test_a_look_alike_is_not(faults_in, rest):
    assert faults_in("PageView", f"/page{rest}") == []
    assert not any(map(is_private_pair, rest.partition("?")[2].split("&")))


@pytest.mark.parametrize("pair", cases.CONTACT + cases.PRIVATE + cases.PERHAPS_PRIVATE)
def test_python_knows_what_the_browser_does_with_a_pair(pair):
    assert is_private_pair(pair)
    assert bool(contact_in(pair)) == (pair in cases.CONTACT)


@pytest.mark.parametrize("text", cases.PHONE_NUMBERS + cases.OTHER_PERSONAL_TEXTS)
def test_a_leak_in_a_text_is_reported(faults_in, text):
    assert is_private_text("topic", text)
    found = faults_in("Lead", params={"topic": text}, eid="a")
    assert found == ([] if text in UNSURE else ["personal-data"])


@pytest.mark.parametrize(
    ("name", "read"),
    [(name, read) for name, _, read in cases.VALUES if read not in (ABSENT, INVALID)],
    ids=lambda value: ascii(value)[:30],
)
def test_a_value_that_is_sent_passes(faults_in, name, read):
    assert faults_in("Lead", params={name: read}, eid="a") == []


@pytest.mark.parametrize(("given", "read"), cases.AMOUNTS, ids=ascii)
def test_an_amount(faults_in, given, read):
    sent = given if read is INVALID else dict(zip(("value", "currency"), read, strict=True))
    assert bool(faults_in("Purchase", params=sent, eid="a")) == (read is INVALID)


@pytest.mark.parametrize("event_id", cases.EVENT_IDS)
def test_an_id_may_look_like_any_number(faults_in, event_id):
    assert faults_in("Lead", eid=event_id) == []


def test_a_fixed_value_that_check_allows_passes(faults_in):
    params = {"content_ids": ["555-010-4567"], "value": 25, "currency": "EUR"}
    assert faults_in("StartTrial", params=params, eid="a") == []


@pytest.mark.parametrize("whose", ["", "user_", "billing-", "kunden", "parent."])
def test_every_name_that_check_refuses_is_reported_in_an_address(faults_in, whose):
    details = {
        "Joanna Doe": "first_name middleName given-name fullname vorname streetaddress anschrift password",
        "1234567890": "phone telefon mobile_number cellphone handy rufnummer kontonummer card_no "
        "passport_number social_security birthday birthdate geburtstag dateOfBirth",
    }
    names = [(whose + name, value) for value, listed in details.items() for name in listed.split()]
    refused = [(name, value) for name, value in names if personal_name(name)]
    assert len(refused) > 15
    assert [name for name, value in refused if not faults_in("PageView", f"/?{name}={quote(value)}")] == []


@pytest.mark.parametrize(
    ("name", "value"),
    [("telefono", "+34 600 123 456"), ("correo", "ana@b.example"), ("puhelin", "040 1234567")],
)
def test_contact_details_under_a_translated_name_are_known_by_their_value(faults_in, name, value):
    assert personal_in_translation(name)
    assert is_private_text(name, value)
    assert "personal-data" in faults_in("Lead", params={name: value}, eid="a")
