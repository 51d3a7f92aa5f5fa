"""Every rule's own examples, served and audited."""

from importlib import import_module
from pkgutil import walk_packages

import pytest

import pixelplan.audit.rules
from pixelplan.audit.rules.rule import SiteRule
from pixelplan.audit.rules.table import SITE_RULES

_COMES_WITH = {"not-on-its-page": {"unplanned-form"}, "yes-before-answer": {"request-without-consent"}}
_UNREACHABLE = ("site-unreachable", "library-not-loaded")
_BAD = [pytest.param(rule, rule.bad, id=rule.name) for rule in SITE_RULES]
_GOOD = [pytest.param(rule.good, id=rule.name) for rule in SITE_RULES]


@pytest.mark.parametrize(("rule", "audited"), _BAD, indirect=["audited"])
def test_the_bad_example_breaks_this_rule(rule, audited):
    assert audited.rules == {rule.name, *_COMES_WITH.get(rule.name, ())}, audited.stdout
    finding = audited.finding(rule.name)
    assert finding["page"] and finding["fix"]
    if rule.severity == "warning":
        assert (audited.returncode, audited.report["verdict"], finding["screenshot"]) == (0, "passed", None)
    else:
        verdict = "unreachable" if rule.name in _UNREACHABLE else "failed"
        assert (audited.returncode, audited.report["verdict"]) == (1, verdict)
        assert finding["screenshot"].startswith("private/audit/shop/")
        assert (audited.root / finding["screenshot"]).read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("audited", _GOOD, indirect=True)
def test_the_good_example_passes(audited):
    assert (audited.report["findings"], audited.returncode) == ([], 0)
    assert audited.report["installed"] == "current"
    assert not (audited.root / "private").exists()


def test_no_rule_is_left_out_of_the_table():
    package = pixelplan.audit.rules
    modules = [import_module(found.name) for found in walk_packages(package.__path__, f"{package.__name__}.")]
    defined = {value for module in modules for value in vars(module).values() if isinstance(value, SiteRule)}
    assert defined == set(SITE_RULES)
