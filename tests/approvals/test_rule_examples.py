"""Runs the examples of every rule on approvals."""

import json
import re

import pytest
from click.testing import CliRunner

import pixelplan.approvals
from pixelplan.approvals.examples import EXAMPLE_PLAN
from pixelplan.approvals.rules import APPROVAL_RULES
from pixelplan.cli.main import main
from support.rules import rules_defined_in

each_rule = pytest.mark.parametrize("rule", APPROVAL_RULES, ids=lambda rule: rule.name)


def check(root, example):
    for text in (EXAMPLE_PLAN, example):
        file = root / re.match(r"# In (\S+):\n", text)[1]
        file.parent.mkdir()
        file.write_text(text, "utf-8")
    arguments = ["--project", str(root), "check", "--format", "json"]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return result.exit_code, [(found["rule"], found["severity"]) for found in json.loads(result.stdout)]


@each_rule
def test_the_bad_example_breaks_this_rule_alone(tmp_path, rule):
    assert check(tmp_path, rule.bad) == (1, [(rule.name, rule.severity)])


@each_rule
def test_the_good_example_passes(tmp_path, rule):
    assert check(tmp_path, rule.good) == (0, [])


def test_no_rule_is_left_out_of_the_table():
    assert rules_defined_in(pixelplan.approvals) == set(APPROVAL_RULES)
