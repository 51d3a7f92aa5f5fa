"""`from` and `from_page`: which triggers supply them, and what they must not read."""

import pytest

from pixelplan.diagnostics.rule import another, example
from support.typed_plans import findings, rules_broken

PUSH = {"when": "{datalayer: sent}", "source": "API"}
CRM = {"when": "{crm: Won}", "source": "CRM"}
FRAME = {"when": "{frame_message: {origin: a.example, where: {type: done}}}", "source": "Tool"}
VARYING = "{from: lead.margin, basis: The margin}"


def reading(path, options=""):
    return example(**PUSH, params=f"{{detail: {{from: {path}{options}}}}}")


def of_link(when, fact, options=""):
    return example(
        send="Contact", when=when, params=f"{{link: {{from_page: {fact}{options}}}}}", source="Site"
    )


BROKEN = {
    "trigger-cannot-supply": [
        example(params="{tier: {from: form.tier}}"),
        example(params="{tier: {from: form.tier, optional: true}}"),
        example(send="Purchase", when="{thank_you_page: /paid}", value="{from: ecommerce.value}"),
        example(send="Purchase", when="{thank_you_page: /paid}", value="{currency_from: currency}"),
        example(estimate=VARYING),
        of_link("{wpforms: 1}", "link_text"),
        of_link("{page: /a}", "link_url"),
        of_link("[{click: .a}, code]", "link_text"),
        of_link("instant_form", "path"),
        "mirror: gtag\n" + example(send="nothing", params="{tier: {type: text}}", also_called="{GA4: a}"),
    ],
    "no-shared-id": [example(server="{from: lead.id}")],
    "setting-without-effect": [
        example(**CRM, params="{tier: {from: deal.tier}}"),
        example(**CRM, params="{page: {from_page: path}}"),
        example(**CRM, send="Purchase", value="{from: deal.amount}"),
        example(**CRM, server="{from: deal.id}"),
        example(when="{gravity_forms: 1}", server="{from: entry.id}"),
        example(when="{thank_you_page: /a}", params="{tier: {from: tier, from_query: tier}}"),
        example(send="Purchase", when="{thank_you_page: /a}", value="{from_query: v, currency_from: c}"),
    ],
    "personal-data": [
        *map(reading, ("user.email", "user_data.phone_number", "user.name", "form.fields.lastName")),
        *map(reading, ("user_data.address.0.postal_code", "user_data.sha256_email_address", "phone.number")),
        reading("guests.*.email"),
        example(**PUSH, server="{from: user.email}"),
        example(**PUSH, status="planned", params="{who: {from: customer.address}}"),
    ],
    "likely-personal-data": [reading("cliente.telefono"), example(**PUSH, server="{from: lead.correo}")],
    "sensitive-wording": [
        reading("form.diagnosis"),
        reading("loan.amount"),
        example(**PUSH, estimate="{from: applicant.income, basis: A share}"),
    ],
    "page-detail-in-sensitive-plan": ["sensitive: health\n" + of_link("{click: .a}", "link_text")],
    "link-address-left-out": [
        of_link("email_link", "link_url"),
        of_link("[phone_link, sms_link]", "link_url"),
        of_link("{click: 'a[href^=tel]'}", "link_url"),
    ],
    "path-starts-outside-data": [
        example(when="{dom_event: sent}", source="API", params="{tier: {from: detail.tier}}"),
        example(when="{dom_event: sent}", source="API", match="{email: {from: detail.email}}"),
        example(when="{datalayer: {id: a, gtag: true}}", source="API", server="{from: eventModel.id}"),
    ],
}
SOUND = [
    *map(reading, ("form.name", "ecommerce.items.0.name", "items.*.name", "store.zip", "email.subject")),
    *map(reading, ("data.name", "patient.branch", "detail.tier", "lead.product.name")),
    reading("consent.email", ", type: boolean"),
    example(**PUSH, params="{event: {from: fair.name}}"),
    example(**PUSH, server="{from: lead.reference}", estimate=VARYING),
    example(**FRAME, server="{from: booking.id}", params="{tier: {from: booking.tier}}"),
    example(when="code", source="API", params="{tier: {from: form.tier}}"),
    example(**CRM, estimate=VARYING),
    example(when="[code, {thank_you_page: /a}]", params="{tier: {from: form.tier, from_query: tier}}"),
    example(send="nothing", params="{tier: {from: form.tier}}"),
    of_link("{wpforms: 1}", "path"),
    of_link("phone_link", "link_text"),
    of_link("whatsapp_link", "link_url"),
    of_link("[{click: .a}, code]", "link_url", ", optional: true"),
    of_link("{click: .a}", "link_url")
    + another("second", send="Contact", when="{click: .b}", params="{link: {from_page: link_url}}"),
    "sensitive: health\n"
    + example(send="nothing", params="{page: {from_page: path}}", also_called="{GA4: diabetes_form}"),
]


@pytest.mark.parametrize(("rule", "part"), [(rule, part) for rule, parts in BROKEN.items() for part in parts])
def test_broken(tmp_path, rule, part):
    assert rules_broken(tmp_path, part) == [rule]


@pytest.mark.parametrize("part", SOUND)
def test_sound(tmp_path, part):
    assert rules_broken(tmp_path, part) == []


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        ('"{{Page Path}}"', "{from_page: path}"),
        ('"{{Click Text}}"', "{from_page: link_text}"),
        ('"{{Click URL}}"', "{from_page: link_url}"),
        ('"{{DLV - form.tier}}"', "{from: form.tier}"),
        ('"{{dlv.tier}}"', "{from: tier}"),
        ("ecommerce.coupon", "{from: ecommerce.coupon}"),
        ("dataLayer.tier", "{from: tier}"),
    ],
)
def test_a_variable_gets_the_spelling_that_reads_it(tmp_path, typed, spelling):
    (finding,) = findings(tmp_path, example(params=f"{{a: {typed}}}"))
    assert (finding.rule, finding.fix) == ("variable-as-value", f"Write `a: {spelling}`.")


def test_a_host_is_no_path(tmp_path):
    assert findings(tmp_path, example(params="{a: ecommerce.example.com, b: ecommerce.com}")) == ()


def test_a_leads_amount_from_the_data_becomes_an_estimate_that_varies(tmp_path):
    (finding,) = findings(tmp_path, example(**PUSH, value="{from: lead.worth}"))
    assert finding.fix == "Write `estimate: {from: lead.worth, basis: ...}`."
