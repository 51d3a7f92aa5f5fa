"""The manual's links lead somewhere, and the files of this repository that it names exist."""

import re
from urllib.parse import unquote

import pytest

from support.projects import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^ *```.*?^ *```$", re.MULTILINE | re.DOTALL)
RELATIVE_LINK = re.compile(r"\]\((?![a-z]+:)([^)#]*)#?([^)]*)\)")
# A path such as templates/<name> is not matched. In one that is, NAME and * stand for any file.
OUR_PATH = re.compile(r"`((?:\.ci|benchmarks|docs|generator|site_src|templates|tests)/[\w./*-]*)`")
IN_A_USERS_PROJECT = {"templates/locales/fr.po"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page):
    """Names each heading as GitHub does."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, file, anchor):
    target = page.parent / unquote(file) if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_every_relative_link_leads_somewhere(page):
    links = RELATIVE_LINK.findall(prose(page))
    assert [link for link in links if not leads_somewhere(page, *link)] == []


@each_page
def test_every_named_path_exists(page):
    paths = set(OUR_PATH.findall(prose(page))) - IN_A_USERS_PROJECT
    assert sorted(path for path in paths if not any(ROOT.glob(path.replace("NAME", "*")))) == []
