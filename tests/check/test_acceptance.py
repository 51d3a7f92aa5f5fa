import pytest

from pixelplan.diagnostics.rule import another, example
from support.typed_plans import clean_plan, completed, findings, project_findings, rules_broken

CLICK = "{click: .send}"
EARLY = "{early-trigger: There is no other signal}"
SHARED = "accept: {shared-pixel: One firm with two sites}\n"


def test_the_plan_can_accept_for_all_events(tmp_path):
    plan = clean_plan(tmp_path, f"accept: {EARLY}\n" + example(when=CLICK))
    assert plan.accept == {"early-trigger": "There is no other signal"}


def test_an_event_accepts_for_itself_only(tmp_path):
    part = example(when=CLICK, accept=EARLY) + another("second", send="SubmitApplication", when="{click: .b}")
    assert [(finding.rule, finding.line) for finding in findings(tmp_path, part)] == [("early-trigger", 9)]


@pytest.mark.parametrize("first", [True, False])
def test_either_event_of_a_pair_can_accept(tmp_path, first):
    accept = {"accept": "{two-actions-on-one-signal: Meant so}"}
    part = example(**accept if first else {}) + another("second", send="Contact", **{} if first else accept)
    assert rules_broken(tmp_path, part) == []


def test_a_warning_from_reading_can_be_accepted(tmp_path):
    part = example(not_when="[Spam, tests and trials]", accept="{comma-split-sentence: They are two}")
    assert rules_broken(tmp_path, part) == []


def test_an_acceptance_needs_a_reason(tmp_path):
    assert rules_broken(tmp_path, example(when=CLICK, accept="early-trigger")) == ["bad-value"]


def test_under_sensitive_the_wording_cannot_be_accepted(tmp_path):
    part = example(params="{topic: diabetes}", accept="{sensitive-wording: A cookbook}")
    assert rules_broken(tmp_path, part) == []
    assert rules_broken(tmp_path, "sensitive: health\n" + part) == ["sensitive-wording"]


@pytest.mark.parametrize(
    ("plans", "expected"),
    [
        ({"a": SHARED, "b": SHARED}, []),
        ({"a": SHARED, "b": ""}, [("shared-pixel", "plans/b.yaml")]),
        ({"a": SHARED}, [("needless-acceptance", "plans/a.yaml")]),
        (
            {
                "a": SHARED,
                "b": "pixel: 1000000000000001\nstaging: {hosts: t.example, pixel: 1000000000000009}",
            },
            [("shared-pixel", "plans/b.yaml")],
        ),
        (
            {
                f"c{n}": f"pixel: 100000000000000{n}\nstaging: {{hosts: t.example, pixel: 1000000000000009}}"
                for n in (1, 2)
            },
            [],
        ),
    ],
)
def test_one_pixel_under_two_clients(tmp_path, plans, expected):
    found = project_findings(tmp_path, {name: completed(part) for name, part in plans.items()})
    assert [(finding.rule, finding.file) for finding in found] == expected


def test_clients_are_compared_even_while_they_have_errors(tmp_path):
    plans = {"acme": completed("consent: x"), "b": completed("path: ACME\npixel: 1")}
    assert [finding.rule for finding in project_findings(tmp_path, plans)].count("shared-path") == 2
