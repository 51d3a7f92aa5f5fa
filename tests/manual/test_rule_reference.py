"""The rule reference lists every rule once, and each link leads to that rule."""

import re

import pytest
from markdown.extensions.toc import slugify

from manual.rule_reference import rules_page
from pixelplan.approvals.rules import APPROVAL_RULES
from pixelplan.audit.rules.table import SITE_RULES
from pixelplan.results.rules import CHECK_FILE_RULES
from pixelplan.rules.table import RULES
from pixelplan.verify.rules import RECORDING_RULES
from support.typed_plans import rules_broken

SECTIONS = {
    "plans": RULES.values(),
    "approvals": APPROVAL_RULES,
    "recorded checks": CHECK_FILE_RULES,
    "recordings": RECORDING_RULES,
    "sites": SITE_RULES,
}


def section(subject):
    return rules_page().split(f"\n## Rules on {subject}\n")[1].split("\n## ")[0]


def anchors(text):
    return [slugify(heading, "-") for heading in re.findall(r"^##+ (.*)", text, re.MULTILINE)]


@pytest.mark.parametrize("subject", SECTIONS)
def test_a_section_lists_each_rule_with_its_severity_and_a_link_to_its_reason(subject):
    rows = re.findall(r"^\| \[`(\S+)`\]\(#(\S+)\) \| (\w+) \|", section(subject), re.MULTILINE)
    listed = sorted((name, severity) for name, _anchor, severity in rows)
    assert listed == sorted((rule.name, rule.severity) for rule in SECTIONS[subject])
    assert sorted(anchor for _name, anchor, _severity in rows) == sorted(anchors(section(subject)))


def test_no_two_headings_share_an_anchor():
    found = anchors(rules_page())
    assert len(found) == len(set(found))


def test_a_rule_on_plans_has_its_bare_name_as_its_anchor():
    assert anchors(section("plans")) == list(RULES)


def test_accept_takes_only_rules_on_plans(tmp_path):
    names = {rule.name for rule in (*APPROVAL_RULES, *RECORDING_RULES)} - set(RULES)
    accepted = "accept:\n" + "".join(f"  {name}: It is fine here\n" for name in names)
    assert rules_broken(tmp_path, accepted) == ["bad-acceptance"] * len(names)
