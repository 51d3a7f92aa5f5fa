import re

import yaml

from support.projects import ROOT, pixelplan, plan, write_project

PAGE = (ROOT / "docs/writing-plans.md").read_text("utf-8")


def test_the_examples_together_make_a_plan_without_findings(tmp_path):
    *actions, agency = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
    client = plan(path="client-9f3c2a71d04be685", mirror="datalayer", events=yaml.safe_load("".join(actions)))
    del client["consent"], client["currency"]  # They come from the agency's defaults.
    write_project(tmp_path, {"_agency": agency, "client": client})
    result = pixelplan(tmp_path, "check", "--strict")
    assert result.returncode == 0, result.stderr
