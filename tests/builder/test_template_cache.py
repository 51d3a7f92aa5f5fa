"""Compiled templates are kept between builds, which may only ever save time."""

import shutil

import pytest
from jinja2 import Environment

from pixelplan.builder.incremental.cache_folder import CompiledTemplates, opened_cache
from pixelplan.builder.output.manifest import write_files
from pixelplan.errors import PixelplanError
from pixelplan.render.templates import Templates
from support.builds import client, edit, run_build
from support.projects import write_project


def rendered(root, settings="the same"):
    """One template as a page and as code, in a new build's cache."""
    with opened_cache(root / "cache", settings) as cache:
        templates = Templates(root, compiled=CompiledTemplates(cache))
        return [str(render("own.j2", name="<b>")) for render in (templates.page, templates.code)]


@pytest.fixture
def cached(tmp_path):
    write_files(tmp_path, {"templates/own.j2": b"Hello {{ name }}"})
    rendered(tmp_path)
    return tmp_path


@pytest.fixture
def compilations(monkeypatch):
    """The names of the templates that Jinja compiles from here on."""
    names, compile_template = [], Environment.compile

    def watched(environment, source, name=None, *rest, **options):
        names.append(name)
        return compile_template(environment, source, name, *rest, **options)

    monkeypatch.setattr(Environment, "compile", watched)
    return names


def test_a_page_and_code_each_reuse_their_own_compilation(cached, compilations):
    assert rendered(cached) == ["Hello &#60;b&#62;", "Hello <b>"]
    assert compilations == []


def test_other_settings_compile_again_since_a_hook_can_change_how(cached, compilations):
    rendered(cached, "other")
    assert compilations == ["own.j2", "own.j2"]


DAMAGE = {
    "empty": lambda content: b"",
    "cut in the header": lambda content: content[:20],
    "cut in the code": lambda content: content[:-20],
    "zeroed": lambda content: content[:16].ljust(len(content), b"\0"),
    "one letter": lambda content: content.replace(b"Hello", b"Jello"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_changes_no_page(cached, damage):
    files = list(cached.glob("cache/*/templates/*"))
    assert len(files) == 2
    for file in files:
        file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert rendered(cached) == ["Hello &#60;b&#62;", "Hello <b>"]


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_broken_override_is_explained_after_the_project_has_moved(tmp_path, carry):
    root = write_project(tmp_path / "here", {"alder": client("alder", 1)})
    write_files(root, {"templates/pages/client/compare.md.j2": b"\n{{ 1 + 'a' }}"})
    explained = r"^templates/pages/client/compare\.md\.j2:2: unsupported operand"
    with pytest.raises(PixelplanError, match=explained):
        run_build(root, with_sites=False)
    carry(root, tmp_path / "there")
    with pytest.raises(PixelplanError, match=explained):
        run_build(tmp_path / "there", with_sites=False)


@pytest.mark.parametrize("name", ["pages/client/compare.md.j2", "snippets/stub.js"])
def test_an_override_that_is_not_utf_8_is_named(tmp_path, name):
    root = write_project(tmp_path, {"alder": client("alder", 1)})
    write_files(root, {f"templates/{name}": "/* Grüße */\r\n".encode("cp1252")})
    with pytest.raises(PixelplanError, match=f"^templates/{name} is not UTF-8"):
        run_build(root, with_sites=False)


def test_building_a_site_again_adds_nothing_to_the_cache(project, compilations):
    before = set(project.glob(".pixelplan/cache/*/templates/*"))
    edit(project / "plans/alder.yaml", "stored an", "kept an")
    assert run_build(project).rebuilt == ["alder"]
    assert set(project.glob(".pixelplan/cache/*/templates/*")) == before
    assert set(compilations) <= {"main.html", "404.html"}  # They differ from site to site.
