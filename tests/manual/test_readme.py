import re

import pytest

from support.pages import text_on_page
from support.projects import ROOT, build, pixelplan, write_project

README = (ROOT / "README.md").read_text("utf-8")


@pytest.mark.slow
def test_the_readmes_plan_gives_the_note_that_it_shows(tmp_path):
    write_project(tmp_path, {"acme": re.search(r"```yaml\n(.*?)```", README, re.DOTALL)[1]})
    assert pixelplan(tmp_path, "check", "--strict").returncode == 0
    note = text_on_page(build(tmp_path) / "clients/acme-9f3c2a71d04be685/events/quote.html")

    table = README.split("| Quote request | |\n|---|---|\n")[1].split("\n\n")[0]
    rows = re.findall(r"^\| (.+?) \| (.+?)(?:; …)? \|$", table, re.MULTILINE)
    assert len(rows) == 5
    for label, text in rows:
        assert text in note.split(label, 1)[1]


def test_the_readme_links_every_page_of_the_manual():
    files = {file for file in (ROOT / "docs").rglob("*.*") if file.suffix != ".har"}
    assert {ROOT / link for link in re.findall(r"\((docs/[\w./-]+)\)", README)} == files
