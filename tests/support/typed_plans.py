"""Plans as text, the way people type them, and what `check` makes of them."""

import re

from pixelplan.check.project import check_agency, check_plan, check_project
from pixelplan.diagnostics.rule import example
from pixelplan.plan.project import Project
from support.projects import write_project

_BASE = {
    "client": "client: Test Client\n",
    "pixel": "pixel: 1000000000000009\n",
    "hosts": "hosts: [example.com]\n",
    "consent": "consent: manual\n",
    "currency": "currency: USD\n",
    "owner": "owner: Marketing\n",
    "publish": "publish: listed\n",
    "events": example(),
}


def completed(part):
    """The part, on its own line numbers, followed by the keys that it leaves out."""
    missing = (lines for key, lines in _BASE.items() if not re.search(f"^{key}:", part, re.MULTILINE))
    return part.rstrip("\n") + "\n" + "".join(missing)


def checked(root, content):
    write_project(root, {"client": content})
    project = Project.at(root)
    return check_plan(project, project.plans_folder / "client.yaml", check_agency(project))


def findings(root, part):
    return checked(root, completed(part)).findings


def rules_broken(root, part):
    return [finding.rule for finding in findings(root, part)]


def clean_plan(root, part):
    result = checked(root, completed(part))
    assert result.findings == ()
    return result.plan


def project_findings(root, plans):
    return check_project(Project.at(write_project(root, plans)))
