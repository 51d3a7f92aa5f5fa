"""Runs the examples of every rule on recordings. The rule reference explains their notation."""

import json
import re

import pytest
import yaml
from click.testing import CliRunner

import pixelplan.verify
from pixelplan.cli.main import main
from pixelplan.verify.rules import EXAMPLE_PLAN, RECORDING_RULES
from support.projects import write_project
from support.rules import rules_defined_in
from verify.hars import entry, hit, page, write_har

REMARKS = {
    "": {},
    "blocked": {"status": 0, "response": {"_error": "net::ERR_BLOCKED_BY_CLIENT"}},
    "with Global Privacy Control": {"headers": {"Sec-GPC": "1"}},
}
RELEASED_ERRORS = """
site-not-in-recording request-without-consent no-hits unexpected-count duplicate-event unplanned-event
misspelt-event automatic-event wrong-pixel live-hit-from-staging unplanned-host wrong-page
missing-parameter undeclared-parameter malformed-parameter missing-event-id personal-data
hit-on-excluded-page excluded-page-in-referrer
"""
RELEASED_WARNINGS = """
possible-duplicate possibly-wrong-pixel actions-look-alike not-delivered gpc-in-recording gpc-ignored
unreadable-hit page-view-parameter no-limited-data-use
"""
each_rule = pytest.mark.parametrize("rule", RECORDING_RULES, ids=lambda rule: rule.name)


def read_example(example):
    """Gives the plan, the command's options and the HAR entries that an example describes."""
    plan, options, entries = yaml.safe_load(EXAMPLE_PLAN), [], []
    address, pause = None, 0
    for line in example.splitlines():
        verb, rest, remark = re.fullmatch(r"(\w+) (.*?)(?: \((.*)\))?", line).groups("")
        how = REMARKS[remark]
        match verb:
            case "plan":
                set_key(plan, *rest.split(": ", 1))
            case "option":
                options += rest.split()
            case "wait":
                pause = int(rest)
                continue
            case "page":
                address = f"https://shop.example{rest}" if rest.startswith("/") else rest
                entries.append(page(address, after=pause, **how))
            case "load":
                entries.append(entry(rest, after=pause, **how))
            case "hit":
                name, *pairs = rest.split()
                fields = dict(pair.split("=", 1) for pair in pairs)
                entries.append(hit(name, address, after=pause, how=how, **fields))
            case _:
                pytest.fail(f"Not part of the notation: {line}")
        pause = 0.1
    return plan, options, entries


def set_key(holder, dotted, value):
    *outer, last = dotted.split(".")
    for key in outer:
        holder = holder[key]
    holder[last] = yaml.safe_load(value)


def verify(root, example):
    plan, options, entries = read_example(example)
    write_project(root, {"shop": plan})
    file = write_har(root / "visit.har", entries)
    arguments = ["--project", str(root), "verify", "shop", str(file), "--format", "json", *options]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.stdout, result.stderr
    return result.exit_code, json.loads(result.stdout)["findings"]


@each_rule
def test_the_bad_example_breaks_this_rule_alone(tmp_path, rule):
    exit_code, found = verify(tmp_path, rule.bad)
    assert {(one["rule"], one["severity"], one["fix"]) for one in found} == {
        (rule.name, rule.severity, rule.fix)
    }
    assert exit_code == (rule.severity == "error")


@each_rule
def test_the_good_example_passes(tmp_path, rule):
    assert verify(tmp_path, rule.good) == (0, [])


def test_no_rule_is_left_out_of_the_table():
    assert rules_defined_in(pixelplan.verify) == set(RECORDING_RULES)


def test_released_rules_keep_their_names_and_severities():
    severities = {rule.name: rule.severity for rule in RECORDING_RULES}
    assert len(severities) == len(RECORDING_RULES)
    assert {severities[name] for name in RELEASED_ERRORS.split()} == {"error"}
    assert {severities[name] for name in RELEASED_WARNINGS.split()} == {"warning"}


def test_every_rule_is_metas_or_ours():
    assert {rule.basis for rule in RECORDING_RULES} == {"meta", "advice"}
