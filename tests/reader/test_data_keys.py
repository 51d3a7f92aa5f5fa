"""The keys that read the site's data, and those for status, matching and Google's tools."""

import pytest

from pixelplan.diagnostics.rule import example
from support.typed_plans import checked, clean_plan, completed, findings

PUSH = {"when": "{datalayer: sent}", "source": "API"}
WHERE = "{datalayer: {id: sent, where: %s}}"
FROM = "{thank_you_page: {id: /thanks, coming_from: %s}}"

# The caret in each case marks where the finding must point.
SLIPS = [
    ("when", WHERE % "^quote", "{form_id: quote}"),
    ("when", WHERE % "{a: ^*}", '"*"'),
    ("when", WHERE % "{a: ^[]}", "empty"),
    ("when", WHERE % "{form: ^{id: quote}}", "`form.id: ...`"),
    ("when", WHERE % "{form: ^{not: news}}", "knows no `not`"),
    ("when", WHERE % '{"a[0]": x, ^a.0: y}', "`a.0` is given twice"),
    ("when", WHERE % '{^"{{DLV - form.id}}": a}', "Write `form.id`"),
    ("when", WHERE % "{^dataLayer.form: a}", "Write `form`"),
    ("when", '{page: {id: /a, where: {^"?sent": 1}}}', "only the name"),
    ("when", "{wpforms: {id: 1, ^where: {a: b}}}", "`datalayer`, `dom_event`"),
    ("when", "{datalayer: {id: a, ^filter: {a: b}}}", "`where`"),
    ("when", "^{datalayer: a, where: {a: b}}", "{datalayer: {id: ..., where: ...}}"),
    ("when", "{^gtag: generate_lead}", "gtag: true"),
    ("when", "^frame_message", "`origin` and `where`"),
    ("when", "^{frame_message: {origin: a.example}}", "`origin` and `where`"),
    ("when", '{frame_message: {origin: ^"*", where: {a: b}}}', "exact"),
    ("when", "{thank_you_page: {id: /a, ^referrer: /b}}", "Did you mean `coming_from`"),
    ("when", FROM % "^contact", "write /contact"),
    ("when", FROM % "^contact.html", "write /contact.html"),
    ("when", FROM % "^https://pay.example/checkout", "Write pay.example"),
    ("where", "{a: b}", "inside its trigger"),
    ("params", "{^ecommerce.coupon: {type: text}}", "`coupon: {from: ecommerce.coupon}`"),
    ("params", "{^ecommerce.currency: {type: text}}", "`value: {from: ecommerce.value}`"),
    ("params", "{a: {^{Page Path}}}", "`{from_page: path}`"),
    ("params", "{a: {from: ^a..b}}", "with dots"),
    ("params", "{a: {from: b, ^default: c}}", "`optional: true`"),
    ("params", "{a: {from_page: ^Click Text}}", "`link_text`"),
    ("params", "{a: ^{from_page: path, from: b}}", "no other source"),
    ("params", "{num_items: ^{from_page: path}}", "gives a text"),
    ("params", "{num_items: ^{from: items.*.count}}", "`items.0.count`"),
    ("value", "^ecommerce.value", "`value: {from: ecommerce.value}`"),
    ("value", '^"{{DLV - total}}"', "`value: {from: total}`"),
    ("value", "{from: ^49.90}", "is a number"),
    ("value", "{from: a, ^currency: EUR}", "`currency_from`"),
    ("value", "{from: a, ^default: 1}", "filler"),
    ("estimate", "{value: ^dynamic, basis: A guess}", "`from: value`"),
    ("estimate", "^{value: 5, from: a, basis: A guess}", "Remove `value` or `from`"),
    ("estimate", "^{basis: A guess}", "`value` is missing"),
    ("server", "^{from_query: id}", "`event_id` is missing"),
    ("status", "^Blocked by Meta", "Did you mean `blocked`"),
    ("status", "^to do", "Did you mean `planned`"),
    ("match", "{^em: code}", "`email`"),
    ("match", "{^name: code}", "two parts"),
    ("match", '{email: ^"#email"}', "{field: a selector}"),
    ("match", "{email: {^from_query: email}}", "never belongs in an address"),
    ("match", '{email: ^{from: a, field: "#a"}}', "exactly one place"),
    ("match", "{phone: code, calling_code: ^GB}", "calling code"),
    ("match", "^{calling_code: 44}", "names no detail"),
    ("google_ads", "^AW-123456789", "with its label"),
]
PLAN_SLIPS = [
    ("mirror: ^true", "`datalayer` for a site with Tag Manager"),
    ("mirror: ^GTM-AB12CD3", "Did you mean `datalayer`"),
    ("mirror: ^G-AB12CD34EF", "{to: gtag, ga4: G-...}"),
    ("mirror: {to: gtag, ga4: ^UA-1234-1}", "not a GA4 measurement id"),
    ("language: ^French", "`fr`"),
]


@pytest.mark.parametrize(
    ("marked", "hint"),
    [
        *(
            (example(**{**PUSH, key if "^" in value else f"^{key}": value}), hint)
            for key, value, hint in SLIPS
        ),
        *PLAN_SLIPS,
    ],
)
def test_a_slip_gives_one_error_at_its_place(tmp_path, marked, hint):
    before = marked.partition("^")[0].split("\n")
    (finding,) = findings(tmp_path, marked.replace("^", ""))
    assert (finding.severity, finding.file) == ("error", "plans/client.yaml")
    assert (finding.line, finding.column) == (len(before), len(before[-1]) + 1)
    assert hint in f"{finding.message} {finding.fix}"


@pytest.mark.parametrize(
    ("typed", "path", "kind"),
    [
        ("items[0].id", "items.0.id", "text"),
        ("items[].id", "items.*.id", "list"),
        ("items[*].id", "items.*.id", "list"),
        ("form['Form Type']", "form.Form Type", "text"),
        ("$.form.tier", "form.tier", "text"),
        ("form?.tier", "form.tier", "text"),
        ("$set.größe", "$set.größe", "text"),
        ("0.tier", "0.tier", "text"),
    ],
)
def test_a_path_is_read_as_programmers_write_it(tmp_path, typed, path, kind):
    param = (
        clean_plan(tmp_path, example(**PUSH, params=f'{{a: {{from: "{typed}"}}}}'))
        .events["inquiry"]
        .params["a"]
    )
    assert (param.path, param.type) == (path, kind)


def test_the_values_of_where_stay_as_typed(tmp_path):
    plan = clean_plan(tmp_path, example(when=WHERE % "{a: [007, no, 1e3, 12:30, Größe]}", source="API"))
    assert plan.events["inquiry"].when[0].where[0].values == ("007", "no", "1e3", "12:30", "Größe")


@pytest.mark.parametrize(
    ("typed", "kind", "pattern"),
    [
        ("./form/", "path", "/form"),
        ('"*/form"', "path", "*/form"),
        ("https://Pay.Example/", "host", "pay.example"),
        ('"*.pay.example"', "host", "*.pay.example"),
    ],
)
def test_a_referrer_is_a_path_or_a_host(tmp_path, typed, kind, pattern):
    (referrer,) = clean_plan(tmp_path, example(when=FROM % typed)).events["inquiry"].when[0].coming_from
    assert (referrer.kind, referrer.pattern) == (kind, pattern)


def test_googles_ids_are_read_as_they_are_copied(tmp_path):
    action = example(also_called="{ga4: quote}", google_ads="123456789 / AbC-D_efG")
    plan = clean_plan(tmp_path, "mirror: {to: dataLayer, ga4: g-ab12cd34ef}\n" + action)
    assert (plan.mirror.to, plan.mirror.ga4) == ("datalayer", "G-AB12CD34EF")
    assert plan.events["inquiry"].google_ads == "AW-123456789/AbC-D_efG"


@pytest.mark.parametrize(("typed", "code"), [("fr", "fr"), ("pt-br", "pt_BR")])
def test_a_language_without_a_translation_only_warns(tmp_path, typed, code):
    result = checked(tmp_path, completed(f"language: {typed}"))
    (finding,) = result.findings
    assert (finding.rule, finding.severity, result.plan.language) == ("no-translation", "warning", code)
    assert f"templates/locales/{code}.po" in finding.fix


def test_a_region_takes_its_languages_translation(tmp_path):
    assert clean_plan(tmp_path, "language: es-MX").language == "es"


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("phone: ask for Dana", []),
        ("from: the old agency", []),
        ("status: waiting for the client", []),
        ("status: paused", ["key-inside-text"]),
        ("email: code", ["key-inside-text"]),
        ("hash_routes: true", ["key-inside-text"]),
    ],
)
def test_a_note_may_begin_a_line_with_an_everyday_word(tmp_path, line, rules):
    assert [found.rule for found in findings(tmp_path, f"notes: |\n  Call in March.\n  {line}\n")] == rules
