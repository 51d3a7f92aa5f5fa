"""`init` and `new`."""

import json
import re

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import validate

from pixelplan.check.project import check_project, load_client
from pixelplan.cli.main import main
from pixelplan.plan.project import Project
from support.projects import build, write_project


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def contents(root):
    return {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}


@pytest.mark.slow
def test_init_writes_a_project_that_passes_and_builds(tmp_path):
    root = tmp_path / "new" / "my agency"
    assert "Unlisted is not private" in run("init", root).stdout
    checked = run("--project", root, "check")
    assert (checked.exit_code, checked.stdout) == (0, "Checked 1 plan: 0 errors, 1 warning.\n")
    assert "[placeholder-pixel]" in checked.stderr
    for name in ("README.md", "Makefile", "mkdocs.yml", ".github/workflows/pages.yml"):
        assert (root / name).stat().st_size
    assert {"/build/", "/site/", "/private/", "/.pixelplan/"} <= set(
        (root / ".gitignore").read_text().split()
    )
    for file in (root / "plans").glob("*.yaml"):
        text = file.read_text("utf-8")
        schema = file.parent / re.match(r"# yaml-language-server: \$schema=(\S+)", text)[1]
        validate(yaml.safe_load(text), json.loads(schema.read_text()))
    assert len(list(build(root).glob("clients/example-client-*/events/inquiry.html"))) == 1


def test_the_commented_keys_of_the_starters_work(tmp_path):
    run("init", tmp_path)
    (tmp_path / "logos").mkdir()
    for name in ("client", "agency"):
        (tmp_path / "logos" / f"{name}.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    for file in (tmp_path / "plans").glob("*.yaml"):
        keys = "staging|currency|language|brand|no_pixel_on|notes|estimate|site_url|defaults|consent"
        file.write_text(re.sub(rf"# ( *(?:{keys}):)", r"\1", file.read_text("utf-8")), "utf-8")
    assert [finding.rule for finding in check_project(Project.at(tmp_path))] == ["placeholder-pixel"]
    plan, agency = load_client(Project.at(tmp_path), "example-client")
    assert (plan.events["inquiry"].estimate.value, agency.defaults["currency"]) == (90, "EUR")


def test_init_overwrites_nothing(tmp_path):
    for name in ("README.md", ".gitignore"):
        (tmp_path / name).write_text("Mine")
    printed = run("init", tmp_path).stdout
    assert (tmp_path / "README.md").read_text() == (tmp_path / ".gitignore").read_text() == "Mine"
    assert "Kept as they were: README.md, .gitignore" in printed
    assert "Add to .gitignore: /build/ /site/ /private/" in printed
    before = contents(tmp_path)
    assert run("init", tmp_path).exit_code == run("init", tmp_path / "README.md").exit_code == 2
    assert contents(tmp_path) == before


def test_init_says_what_the_files_that_it_kept_lack(tmp_path):
    for name, text in {".gitignore": "/site/\n", "requirements.txt": "requests\n", "mkdocs.yml": ""}.items():
        (tmp_path / name).write_text(text)
    printed = run("init", tmp_path).stdout
    assert "Add to .gitignore: /build/ /private/ /.pixelplan/ /.venv/ *.har\n" in printed
    assert "Add to requirements.txt: ./vendor/pixelplan-" in printed
    assert "inherits the settings in your mkdocs.yml" in printed


def test_a_command_inside_a_project_points_to_its_root(tmp_path):
    run("init", tmp_path)
    result = run("--project", tmp_path / "plans", "check")
    assert result.exit_code == 2
    assert f"Run this in {tmp_path}," in result.stderr


def test_new_takes_any_name(tmp_path):
    project = Project.at(write_project(tmp_path, {}))
    names = [
        "Müller & Söhne",
        'A: "b" #1 \\n $path {x}',
        "../../etc",
        "日本",
        "中国",
        "no",
        "_agency",
        "CON",
        "🎾",
        "é" * 200,
    ]
    for name in names:
        known = set(project.plan_files())
        assert run("--project", tmp_path, "new", name).exit_code == 0
        (file,) = set(project.plan_files()) - known
        plan, _ = load_client(project, file.name)
        assert plan.client == name
    assert [finding.rule for finding in check_project(project)] == ["placeholder-pixel"] * len(names)
    assert (project.plans_folder / "_plan.schema.json").is_file()


@pytest.mark.parametrize("name", ["", " \t", "\x07", "\u200b", "x" * 201, "ACME", "Acme!"])
def test_new_refuses_an_empty_or_taken_name(tmp_path, name):
    before = contents(write_project(tmp_path, {"Acme": "mine"}))
    assert run("--project", tmp_path, "new", name).exit_code == 2
    assert contents(tmp_path) == before


def test_new_leaves_the_agencys_defaults_in_force(tmp_path):
    write_project(tmp_path, {"_agency": "defaults: {consent: cookiebot, publish: private, owner: Desk}"})
    run("--project", tmp_path, "new", "Acme")
    plan, _ = load_client(Project.at(tmp_path), "acme")
    assert (plan.consent.platform, plan.publish, plan.owner) == ("cookiebot", "private", "Desk")


@pytest.mark.parametrize(
    ("agency", "treatment"),
    [("name: A", "strip"), ("defaults: {personal_data_in_url: withhold}", "withhold")],
)
def test_a_new_plan_strips_personal_data_unless_the_agency_withholds(tmp_path, agency, treatment):
    run("--project", write_project(tmp_path, {"_agency": agency}), "new", "Acme")
    assert load_client(Project.at(tmp_path), "acme")[0].personal_data_in_url == treatment


def test_the_path_is_new_each_time(tmp_path):
    paths = set()
    for folder in ("a", "b"):
        run("--project", write_project(tmp_path / folder, {}), "new", "Acme")
        paths.add(load_client(Project.at(tmp_path / folder), "acme")[0].path)
    assert len(paths) == 2
