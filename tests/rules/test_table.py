"""Every rule's own examples, and the reference that derives from them."""

import re
from importlib import import_module
from pkgutil import iter_modules

import pytest

import pixelplan.rules
from pixelplan.builder.output.manifest import write_files
from pixelplan.rules.rule import BASES, OTHER_CLIENT, Rule
from pixelplan.rules.table import RULES
from support.projects import ROOT
from support.projects import pixelplan as run
from support.reference_pages import RULES_PAGE, rules_page
from support.typed_plans import completed, project_findings


def findings_in(root, example):
    if other_file := re.match(r"# In (plans/\S+):\n", example):
        write_files(root, {other_file[1]: example.encode()})
        example = ""
    first, _, second = example.partition(OTHER_CLIENT)
    plans = {"first": completed(first)}
    if second:
        plans["second"] = completed(second).replace("1000000000000009", "1000000000000008")
    (root / "logos").mkdir()
    (root / "logos" / "client.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    return project_findings(root, plans)


@pytest.mark.parametrize("name", RULES)
def test_the_bad_example_breaks_this_rule_alone(tmp_path, name):
    rule = RULES[name]
    found = findings_in(tmp_path, rule.bad)
    assert {(finding.rule, finding.severity) for finding in found} == {(name, rule.severity)}
    assert all(finding.fix for finding in found)
    if rule.basis != "format":
        assert all(BASES[rule.basis] in finding.message for finding in found)


@pytest.mark.parametrize("name", RULES)
def test_the_good_example_passes(tmp_path, name):
    assert findings_in(tmp_path, RULES[name].good) == ()


def test_every_warning_is_metas_or_ours():
    assert {rule.basis for rule in RULES.values() if rule.severity == "warning"} == {"meta", "advice"}


def test_no_rule_is_left_out_of_the_table():
    modules = [
        import_module(f"pixelplan.rules.{found.name}") for found in iter_modules(pixelplan.rules.__path__)
    ]
    defined = {value.name for module in modules for value in vars(module).values() if isinstance(value, Rule)}
    assert defined <= set(RULES)


def test_the_reader_reports_only_rules_of_the_table():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "generator/pixelplan/reader").rglob("*.py"))
    names = set(re.findall(r'"([a-z]{2,}(?:-[a-z]{2,})+)"', source)) - {"xml-stylesheet"}
    assert names <= set(RULES)
    assert len(names) > 15


def test_the_reference_is_current():
    assert RULES_PAGE.read_text("utf-8") == rules_page(), "Run: python -m support.reference_pages"


def test_the_example_plans_pass_strictly():
    result = run(ROOT, "check", "--strict")
    assert (result.returncode, result.stderr) == (0, "")
