"""`check` and `build` find the same, whether the build reads every plan or only the changed ones."""

import shutil

import pytest

from pixelplan.check import project as checking
from pixelplan.check.project import check_project
from pixelplan.diagnostics.finding import InvalidPlansError
from pixelplan.plan.project import Project
from support.builds import CLIENTS, SECRET_PATH, client, edit, run_build
from support.commands import run_command
from support.projects import write_project


def approve(root, slug):
    assert run_command(root, "approve", slug, "--by", "The owner").returncode == 0
    return root / f"plans/approvals/{slug}.yaml"


def break_two_plans(root):
    edit(root / "plans/alder.yaml", "send: Lead", "send: lead")
    (root / "plans/cedar.yaml").write_text("client: [")


def damage_approvals_of_a_plan_with_other_findings(root):
    edit(root / "plans/alder.yaml", "when: code", "when: {click: .send}")
    edit(root / "plans/alder.yaml", CLIENTS["alder"]["pixel"], CLIENTS["cedar"]["pixel"])
    approve(root, "alder").write_text("approvals: 7")


def leave_approvals_behind(root):
    file = approve(root, "alder")
    file.rename(file.with_name("aspen.yaml"))


def take_another_clients_approvals(root):
    file = approve(root, "alder")
    shutil.copy(file, file.with_name("birch.yaml"))


def share_a_path_and_a_pixel(root):
    write_project(root, {"aspen": client("aspen", 3, path=SECRET_PATH)})


def break_the_agency(root):
    edit(root / "plans/_agency.yaml", "name:", "nmae:")


@pytest.mark.parametrize(
    ("fault", "files"),
    [
        (break_two_plans, {"alder", "cedar"}),
        (damage_approvals_of_a_plan_with_other_findings, {"alder", "cedar", "approvals/alder"}),
        (leave_approvals_behind, {"approvals/aspen"}),
        (take_another_clients_approvals, {"approvals/birch"}),
        (share_a_path_and_a_pixel, {"aspen", "birch", "cedar"}),
        (break_the_agency, {"_agency"}),
    ],
)
def test_both_commands_print_the_same_findings(project, fault, files):
    fault(project)
    assert {found.file for found in check_project(Project.at(project))} == {f"plans/{f}.yaml" for f in files}
    checked = run_command(project, "check")
    incremental = run_command(project, "build")
    shutil.rmtree(project / ".pixelplan")
    cold = run_command(project, "build")
    assert (checked.returncode, incremental.returncode, cold.returncode) == (1, 1, 1)
    assert checked.stderr == incremental.stderr == cold.stderr


def test_recorded_warnings_equal_fresh_ones(project):
    edit(project / "plans/cedar.yaml", "when: code", "when: {click: .send}")
    edit(project / "plans/cedar.yaml", CLIENTS["cedar"]["pixel"], CLIENTS["alder"]["pixel"])
    warnings = check_project(Project.at(project))
    assert {found.rule for found in warnings} == {"early-trigger", "shared-pixel"}
    for rebuilt in (["cedar"], []):
        outcome = run_build(project, with_sites=False)
        assert (outcome.rebuilt, outcome.warnings) == (rebuilt, warnings)


def test_a_google_id_is_compared_with_that_of_an_unchanged_plan(project):
    for name in ("alder", "cedar"):
        file = project / f"plans/{name}.yaml"
        edit(file, "when: code", "when: code\n    also_called: {GA4: quote}")
        file.write_text(file.read_text() + "mirror: {to: gtag, ga4: G-AB12CD34EF}\n")
        outcome = run_build(project, with_sites=False)
    assert outcome.rebuilt == ["cedar"]
    assert [(found.rule, found.file) for found in outcome.warnings] == [
        ("shared-google-id", "plans/alder.yaml"),
        ("shared-google-id", "plans/cedar.yaml"),
    ]


def test_a_build_reads_only_the_plans_that_changed(project, monkeypatch):
    read, read_plan = [], checking.read_plan

    def watched(project, file, *rest):
        read.append(file.name)
        return read_plan(project, file, *rest)

    former = approve(write_project(project, {"former": client("former", 5)}), "former")
    (project / "plans/former.yaml").unlink()
    assert former.exists()
    monkeypatch.setattr(checking, "read_plan", watched)
    edit(project / "plans/birch.yaml", "stored an", "kept an")
    run_build(project, with_sites=False)
    assert read == ["birch.yaml"]


def test_damaged_approvals_stop_only_a_build_that_asks_for_their_client(project):
    approve(project, "birch").write_text("approvals: 7")
    assert run_build(project, clients=["alder"]).passed_over == ["birch"]
    with pytest.raises(InvalidPlansError, match=r"approvals/birch\.yaml"):
        run_build(project, clients=["birch"])
