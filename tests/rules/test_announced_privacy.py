"""What must not reach Google's tools through `mirror`."""

import pytest

from pixelplan.diagnostics.rule import example
from support.typed_plans import findings, rules_broken

ADS = "AW-123456789/AbC-D_efG"
MIRROR = "mirror: datalayer\n"
SENSITIVE = "sensitive: health\n"


def row(key="inquiry", name="quote", **keys):
    keys = {"send": "nothing", "when": "code", "source": "API", **keys}
    return example(key, also_called=f"{{GA4: {name}}}", **keys)


HINTS = [
    row(name="hiv_test_booked"),
    row("hiv_test", name="hiv_test_booked"),
    row("diabetes_check"),
    row(params="{diagnosis: {type: text}}"),
    row(params="{topic: {one_of: [ivf, other]}}"),
    row(value="{from: loan.amount}"),
    row(when="{thank_you_page: /diabetes/thanks}"),
    row(when="{thank_you_page: {id: /thanks, where: {topic: ivf}}}"),
    row(name="hiv_test_booked", send="Lead"),
    row(name="hiv_test_booked", status="planned"),
]


@pytest.mark.parametrize("part", HINTS)
@pytest.mark.parametrize(("top", "severity"), [("", "warning"), (SENSITIVE, "error")])
def test_a_hint_that_google_would_get_is_our_advice(tmp_path, part, top, severity):
    (finding,) = findings(tmp_path, top + MIRROR + part)
    assert (finding.rule, finding.severity) == ("sensitive-wording-announced", severity)
    assert "give Google" in finding.message
    assert "Meta" not in finding.message + finding.fix


@pytest.mark.parametrize("part", HINTS)
def test_without_a_mirror_google_gets_nothing(tmp_path, part):
    assert rules_broken(tmp_path, SENSITIVE + part) == []


def test_a_filter_on_data_is_not_announced(tmp_path):
    part = row(when="{datalayer: {id: sent, where: {topic: ivf}}}")
    assert rules_broken(tmp_path, SENSITIVE + MIRROR + part) == []


def test_a_parameter_that_both_get_is_reported_once(tmp_path):
    assert rules_broken(tmp_path, MIRROR + row(send="Lead", params="{topic: ivf}")) == ["sensitive-wording"]


@pytest.mark.parametrize("top", ["", MIRROR])
def test_the_advice_to_send_nothing_does_not_lead_into_the_mirror(tmp_path, top):
    (finding,) = findings(tmp_path, top + row(send="{custom: DiabetesCheck}"))
    assert ("Remove its GA4 name too" in finding.fix) == bool(top)


@pytest.mark.parametrize(("name", "rule"), [("email", "personal-data"), ("telefono", "likely-personal-data")])
@pytest.mark.parametrize(("send", "basis"), [("nothing", "(Our advice.)"), ("Lead", "(Meta's requirement.)")])
def test_personal_data_is_metas_matter_only_if_meta_gets_it(tmp_path, name, rule, send, basis):
    (finding,) = findings(tmp_path, MIRROR + row(send=send, params=f"{{{name}: {{type: text}}}}"))
    assert finding.rule == rule
    assert finding.message.endswith(basis)
    assert ("Meta" in finding.fix) == (send == "Lead")


@pytest.mark.parametrize(("send", "who"), [("nothing", "Google"), ("Lead", "Meta and Google")])
def test_a_page_detail_names_who_gets_it(tmp_path, send, who):
    (finding,) = findings(tmp_path, SENSITIVE + MIRROR + row(send=send, params="{page: {from_page: path}}"))
    assert finding.rule == "page-detail-in-sensitive-plan"
    assert f"would give {who} whatever" in finding.message


def test_google_ads_in_a_sensitive_plan(tmp_path):
    part = row(google_ads=ADS)
    assert rules_broken(tmp_path, MIRROR + part) == []
    assert rules_broken(tmp_path, SENSITIVE + MIRROR + part) == ["google-ads-in-sensitive-plan"]
    (unused,) = findings(tmp_path, SENSITIVE + part)
    assert (unused.rule, unused.fix) == ("setting-without-effect", "Remove it.")
