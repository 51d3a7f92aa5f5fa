import shutil

import pytest

from pixelplan.builder.incremental import input_digests
from pixelplan.diagnostics.finding import InvalidPlansError
from pixelplan.errors import WrongCallError
from support.builds import SECRET_PATH, client, differences, edit, output, run_build
from support.commands import run_command
from support.projects import ROOT, pixelplan, write_project

EVERYONE = ["alder", "birch", "cedar"]
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4" fill="red"/></svg>'


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def change_template(root):
    name = "templates/pages/client/consent.md.j2"
    write(root / name, (ROOT / name).read_text() + "\n\nAsk us.\n")


def approve(root):
    assert run_command(root, "approve", "alder", "--by", "The owner").returncode == 0


def rename_plan(root):
    (root / "plans/alder.yaml").rename(root / "plans/aspen.yml")


CHANGES = {
    "meaning": (lambda root: edit(root / "plans/alder.yaml", "stored an", "kept an"), ["alder"]),
    "listed name": (lambda root: edit(root / "plans/alder.yaml", "Alder Ltd", "Alder Inc"), ["alder"]),
    "event key": (lambda root: edit(root / "plans/birch.yaml", "birch-lead", "inquiry"), ["birch"]),
    "path": (lambda root: edit(root / "plans/birch.yaml", SECRET_PATH, "elsewhere"), ["birch"]),
    "gone private": (lambda root: edit(root / "plans/alder.yaml", "listed", "private"), ["alder"]),
    "gone public": (lambda root: edit(root / "plans/cedar.yaml", "private", "listed"), ["cedar"]),
    "removed": (lambda root: (root / "plans/alder.yaml").unlink(), []),
    "renamed": (rename_plan, ["aspen"]),
    "approval": (approve, ["alder"]),
    "agency": (lambda root: edit(root / "plans/_agency.yaml", "Test Agency", "Other Agency"), EVERYONE),
    "template": (change_template, EVERYONE),
    "style": (lambda root: write(root / "site_src/assets/own.css", "h1 { color: red }"), EVERYONE),
    "config": (lambda root: write(root / "mkdocs.yml", "theme: {features: [navigation.top]}"), EVERYONE),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_gives_what_a_cold_build_gives(project, differences_from_cold, change):
    make_change, due = CHANGES[change]
    before = output(project)
    make_change(project)
    assert run_build(project).rebuilt == due
    assert differences(output(project), before)
    assert not differences_from_cold(project)


@pytest.mark.parametrize("owner", ["alder", "_agency"])
def test_a_new_logo_under_the_old_name_is_noticed(project, differences_from_cold, owner):
    write(project / "plans/logo.svg", LOGO)
    with (project / f"plans/{owner}.yaml").open("a") as plan:
        plan.write("brand: {logo: logo.svg}\n")
    run_build(project)
    edit(project / "plans/logo.svg", "red", "tan")
    assert "alder" in run_build(project).rebuilt
    assert not differences_from_cold(project)


DAMAGE = {
    "page": lambda root: (root / "site/clients/alder/install.html").unlink(),
    "front asset": lambda root: shutil.rmtree(root / "site/assets/javascripts"),
    "overview": lambda root: (root / "private/index.html").unlink(),
    "site": lambda root: shutil.rmtree(root / "site"),
    "clients": lambda root: shutil.rmtree(root / "site/clients"),
    "markdown": lambda root: shutil.rmtree(root / "build"),
    "same size": lambda root: edit(root / "site/clients/alder/index.html", "Alder", "Elder"),
    "markers": lambda root: [marker.unlink() for marker in list(root.rglob(".pixelplan-files"))],
    "state": lambda root: shutil.rmtree(root / ".pixelplan"),
    "finder": lambda root: (root / ".pixelplan/outgoing/.DS_Store").touch(),
    "caches": lambda root: [
        file.write_text("{") for file in (root / ".pixelplan").rglob("*") if file.is_file()
    ],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_output_is_restored(project, damage):
    before = output(project)
    DAMAGE[damage](project)
    run_build(project)
    assert not differences(output(project), before)


def test_another_version_builds_everything_again(project, monkeypatch):
    monkeypatch.setattr("pixelplan.__version__", "99.0")
    monkeypatch.setattr(input_digests, "program_digest", input_digests.program_digest.__wrapped__)
    assert run_build(project).rebuilt == EVERYONE


def test_parallel_workers_in_a_new_process_make_the_same_bytes(project, built):
    shutil.rmtree(project / ".pixelplan")
    result = pixelplan(project, "build", "--jobs", "2")
    assert "Built 3 clients" in result.stdout
    assert "site/index.html" in result.stdout
    assert not differences(output(project), output(built))


def test_an_unchanged_project_is_left_alone_and_still_warned_about(project):
    edit(project / "plans/alder.yaml", "when: code", "when: phone_link")
    first = run_command(project, "build")
    stamps = {file: file.stat().st_mtime_ns for file in (project / "site").rglob("*")}
    second = run_command(project, "build")
    assert "3 unchanged" in second.stdout
    assert "warning" in first.stderr
    assert second.stderr == first.stderr
    assert stamps == {file: file.stat().st_mtime_ns for file in (project / "site").rglob("*")}


def test_a_clash_with_an_unchanged_client_is_found(project):
    write_project(project, {"damson": client("damson", 4, path=SECRET_PATH)})
    with pytest.raises(InvalidPlansError, match=SECRET_PATH):
        run_build(project)


def test_generate_leaves_the_site_alone_and_the_next_build_catches_up(project, differences_from_cold):
    edit(project / "plans/alder.yaml", "stored an", "kept an")
    (project / "plans/birch.yaml").unlink()
    before = output(project)
    assert run_command(project, "generate").returncode == 0
    assert {name.split("/")[0] for name in differences(output(project), before)} == {"build"}
    assert "kept an" in (project / "build/clients/alder/docs/events/alder-lead.md").read_text()
    run_build(project)
    assert not differences_from_cold(project)


def test_naming_a_client_leaves_the_others_as_they_were(project):
    for name in ("alder", "birch"):
        edit(project / f"plans/{name}.yaml", "stored an", "kept an")
    edit(project / "plans/cedar.yaml", "send: Lead", "send: Leed")
    outcome = run_build(project, clients=["alder"])
    assert (outcome.rebuilt, outcome.passed_over) == (["alder"], ["birch", "cedar"])
    edit(project / "plans/cedar.yaml", "send: Leed", "send: Lead")
    assert run_build(project).rebuilt == ["birch"]


def test_naming_a_client_still_leaves_a_whole_site_without_private_clients(project, differences_from_cold):
    edit(project / "plans/alder.yaml", "listed", "private")
    shutil.rmtree(project / "site/clients" / SECRET_PATH)
    assert run_build(project, clients=["cedar"]).rebuilt == ["alder", "birch"]
    assert not differences_from_cold(project)


def test_an_unknown_client_is_a_wrong_call(project):
    with pytest.raises(WrongCallError, match="alder"):
        run_build(project, clients=["aldre"])
