"""One run shows every problem, and no problem that only follows from another."""

import pytest

from pixelplan.diagnostics.rule import another, example
from support.typed_plans import checked, findings, rules_broken

# Each line that must be reported names its rule.
MANY = """\
client: Acme
path: acme  # guessable-path
pixel: 1.23457E+15  # bad-value
hosts: [*.example.com]  # yaml-syntax
consent: manual
curency: usd  # unknown-key
owner: Sales
goal: qoute  # unknown-stage
events:
  quote:
    send: lead  # misspelt-standard-name
    when: {click: #send}  # yaml-syntax
    means: Accepted: sales gets it  # yaml-syntax
    params: {email: {type: text}}  # personal-data
  crooked:
    send: Purchase
     when: code  # yaml-syntax
    means: Skipped with its event.
  paid:
    title: "Never closed  # yaml-syntax
    send: Purchase  # purchase-without-value
    when: {crm: Paid}
    source: CRM
    after: [quote, crooked]
    means: "Paid."
    means: Again.  # duplicate-key
  bare:  # missing-key
    send: Lead
    when: phone_link  # early-trigger
    estimate: {value: 5, basis: A guess}
"""


def test_syntax_errors_bad_values_and_rules_come_in_one_run(tmp_path):
    lines = enumerate(MANY.splitlines(), 1)
    expected = [(number, line.split("  # ")[1]) for number, line in lines if "  # " in line]
    result = checked(tmp_path, MANY)
    assert [(finding.line, finding.rule) for finding in result.findings] == expected
    assert result.plan is None
    assert all(finding.fix for finding in result.findings)


def test_one_bad_item_does_not_hide_its_neighbours(tmp_path):
    part = "hosts: [a b, example.com, c d]\n" + example(params="{value: 1, phone: x, status: y}")
    assert rules_broken(tmp_path, part) == [
        "bad-value",
        "bad-value",
        "bad-parameter",
        "personal-data",
        "bad-value",
    ]


def test_every_missing_key_is_named(tmp_path):
    messages = [
        finding.message.split("`")[1]
        for finding in checked(tmp_path, "client: Acme\npublish: listed\n").findings
    ]
    assert messages == ["pixel", "hosts", "consent", "events"]


@pytest.mark.parametrize(
    "part",
    [
        example(send="Purchase", value="1.500"),
        example(send="Purchase", params="{value: 5}"),
        "currency: EURO\n" + example(send="Purchase", value="5"),
        "owner: [A, B]\n",
        example(when="code", sorce="API"),
        example(when="cod", params="{tier: {type: text}}", server="{event_id: The id}"),
        example(send="Schedule", when="calendly", place="office"),
        example(when="{click: #a}", accept="{early-trigger: No other signal}"),
        example(when="{click: .a}", accept="{early-trigger: }"),
        example(params="{content_name: [a]}") + another("second", when="{wpforms: 2}"),
        example() + another("second", after="inqiury"),
        example(when="&shared {click: #a}") + another("second", send="Contact", when="*shared"),
        "goal: second\n" + example() + "second:\n  send: Lead\n  means: Stored.\n",
        "goal: second\n" + example() + " " + another("second"),
        "goal: inquiry\n" + example().replace("    when", "  when"),
        "goal: Inquiry\n" + example("Inquiry"),
    ],
)
def test_one_fault_raises_no_further_alarm(tmp_path, part):
    found = findings(tmp_path, part)
    assert len({finding.line for finding in found}) == 1, found
