"""Every rule's own examples."""

import re
from importlib import import_module
from pkgutil import walk_packages

import pytest

import pixelplan.reader
import pixelplan.rules
from pixelplan.builder.output.manifest import write_files
from pixelplan.diagnostics.rule import BASES, OTHER_CLIENT, Rule
from pixelplan.rules.table import RULES
from support.projects import ROOT
from support.projects import pixelplan as run
from support.typed_plans import completed, project_findings


def findings_in(root, example):
    if other_file := re.match(r"# In (plans/\S+):\n", example):
        write_files(root, {other_file[1]: example.encode()})
        example = ""
    first, _, second = example.partition(OTHER_CLIENT)
    encoding = "cp1252" if first.startswith("# Saved as Windows-1252") else "utf-8"
    plans = {"first": completed(first).encode(encoding)}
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


@pytest.mark.parametrize("package", [pixelplan.reader, pixelplan.rules])
def test_no_rule_is_left_out_of_the_table(package):
    modules = [import_module(found.name) for found in walk_packages(package.__path__, f"{package.__name__}.")]
    defined = {value for module in modules for value in vars(module).values() if isinstance(value, Rule)}
    assert len(defined) > 15
    assert defined <= set(RULES.values())


def test_the_example_plans_pass_strictly():
    result = run(ROOT, "check", "--strict")
    assert (result.returncode, result.stderr) == (0, "")
