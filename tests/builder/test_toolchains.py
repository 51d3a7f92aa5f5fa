"""A generated folder needs nothing of pixelplan, and the quick build changes nothing that a reader sees."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pixelplan.builder.output.manifest import write_files
from support.builds import differences, edit, output, tree
from support.pages import code_on_page, text_on_page
from support.projects import ROOT

pytestmark = pytest.mark.slow

PROGRAMS = Path(sys.executable).parent


def run(folder, program, *arguments):
    return subprocess.run([PROGRAMS / program, *arguments], cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("program", ["mkdocs", "zensical"])
def test_a_generated_client_builds_unchanged(example_site, tmp_path, program):
    folder = shutil.copytree(example_site.parent / "build/clients/brightdesk", tmp_path / "anywhere")
    result = run(folder, program, "build", "--strict")
    assert result.returncode == 0, result.stdout + result.stderr
    ours, theirs = example_site / "clients/brightdesk", folder / "site"
    pages = [page.relative_to(ours) for page in ours.rglob("*.html") if page.name != "404.html"]
    assert len(pages) >= 11
    for page in pages:
        assert text_on_page(theirs / page).replace(" ", "") == text_on_page(ours / page).replace(" ", "")
        for block in re.findall(r'id="code-([\w-]+)"', (ours / page).read_text()):
            assert code_on_page(theirs / page, block) == code_on_page(ours / page, block)
    assert tree(theirs / "downloads") == tree(ours / "downloads")


def test_an_unlisted_client_stays_unindexed_under_zensical(project):
    folder = project / "build/clients/birch"
    assert run(folder, "zensical", "build").returncode == 0
    assert "noindex" in (folder / "site/index.html").read_text()


def test_the_built_in_settings_are_those_of_this_project():
    assert (ROOT / "mkdocs.yml").read_text() == (ROOT / "templates/starter/mkdocs.yml").read_text()


def test_plain_mkdocs_at_the_root_makes_the_whole_site(project, built, tmp_path):
    shutil.copy(ROOT / "mkdocs.yml", project)
    shutil.rmtree(project / "site")
    result = run(project, "mkdocs", "build", "--strict")
    assert result.returncode == 0, result.stderr
    assert not differences(output(project), output(built))
    assert run(project, "mkdocs", "build", "--site-dir", tmp_path / "copy").returncode == 0
    assert not differences(tree(tmp_path / "copy"), tree(built / "site"))


def test_plain_mkdocs_deletes_only_its_own_files_in_another_folder(project, tmp_path):
    shutil.copy(ROOT / "mkdocs.yml", project)
    copy = shutil.copytree(project / "site", tmp_path / "copy")
    own = dict.fromkeys(("CNAME", "photos/a", "clients/mine/a", "clients/alder/deal.pdf"), b"Mine")
    write_files(copy, own)
    (project / "plans/alder.yaml").unlink()
    assert run(project, "mkdocs", "build", "--site-dir", copy).returncode == 0
    folders = {"photos": None, "clients/mine": None, "clients/alder": None}
    assert not differences(tree(copy), tree(project / "site") | own | folders)


def test_plain_mkdocs_keeps_the_site_when_a_plan_is_broken(project, built):
    shutil.copy(ROOT / "mkdocs.yml", project)
    edit(project / "plans/alder.yaml", "send: Lead", "send: Leed")
    result = run(project, "mkdocs", "build")
    assert result.returncode == 1
    assert "plans/alder.yaml:" in result.stderr
    assert "Traceback" not in result.stderr
    assert not differences(output(project), output(built))


def test_zensical_at_the_root_publishes_no_plan(project):
    shutil.copy(ROOT / "mkdocs.yml", project)
    run(project, "zensical", "build")
    assert not [
        name for name, content in tree(project / "site").items() if b"Secret note" in (content or b"")
    ]


@pytest.mark.parametrize(("program", "typed"), [("mkdocs", "Buero"), ("zensical", "Büro")])
def test_search_works_in_a_generated_client(example_site, tmp_path, web, program, typed):
    folder = shutil.copytree(example_site.parent / "build/clients/tennisschule-weiss", tmp_path / "anywhere")
    assert run(folder, program, "build").returncode == 0
    web.serve_folder("https://agency.example/", folder / "site")
    page = web.context.new_page()
    page.goto("https://agency.example/index.html")
    page.locator(".md-search__input, .md-search__button").click()
    page.locator("input:focus").press_sequentially(typed)
    page.locator("a[href*='anfrage.html'][href$='#note']").wait_for(timeout=15_000)
    assert web.errors == []
