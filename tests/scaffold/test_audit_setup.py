"""`make audit` and the weekly workflow. Stand-ins note what would be run, so no site is visited."""

import shutil
import subprocess
from email import message_from_bytes

import pytest
import yaml

from pixelplan.scaffold.project_files import starter_files
from pixelplan.scaffold.wheel import files_in_wheel, pack_wheel
from support.projects import ROOT

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
each_makefile = pytest.mark.parametrize("makefile", ["Makefile", "templates/starter/Makefile"])


def make(folder, makefile, *arguments, on_path=(), **environment):
    """Gives the calls that make led to. Only the named browsers are on the PATH."""
    shutil.copy(ROOT / makefile, folder / "Makefile")
    programs = [
        *(f".venv/bin/{name}" for name in ("pip", "playwright", "pixelplan")),
        *map("bin/{}".format, on_path),
    ]
    for name in ("bin", ".venv/bin"):
        (folder / name).mkdir(parents=True)
    for name in programs:
        (folder / name).write_text('#!/bin/sh\necho "${0##*/} $*" >> calls\n')
        (folder / name).chmod(0o755)
    for name in ("touch", "test"):
        (folder / "bin" / name).symlink_to(shutil.which(name))
    for name in ("requirements.txt", "pyproject.toml", "constraints.txt"):
        (folder / name).touch()
    settings = {"PATH": str(folder / "bin"), **environment}
    subprocess.run(
        [shutil.which("make"), *arguments], cwd=folder, env=settings, capture_output=True, check=True
    )
    return (folder / "calls").read_text().splitlines()


@each_makefile
def test_make_audit_installs_the_extra_and_a_missing_browser(tmp_path, makefile):
    *_, extra, browser, command = make(tmp_path, makefile, "audit", "ARGS=shop --record")
    assert extra.startswith("pip install") and extra.endswith("[audit]")
    assert (browser, command) == ("playwright install chromium", "pixelplan audit shop --record")


@each_makefile
@pytest.mark.parametrize(
    "found", [*({"on_path": [name]} for name in CHROMIUMS), {"PIXELPLAN_CHROMIUM": "/a b"}]
)
def test_make_audit_downloads_no_browser_if_there_is_one(tmp_path, makefile, found):
    assert {call.split()[0] for call in make(tmp_path, makefile, "audit", **found)} == {"pip", "pixelplan"}


@each_makefile
def test_make_site_installs_neither(tmp_path, makefile):
    assert [
        call for call in make(tmp_path, makefile, "site") if "audit" in call or "playwright" in call
    ] == []


def test_the_projects_wheel_offers_the_audit_extra_and_no_other():
    (text,) = (content for name, content in files_in_wheel(pack_wheel()).items() if name.endswith("METADATA"))
    metadata = message_from_bytes(text)
    assert metadata.get_all("Provides-Extra") == ["audit"]
    (optional,) = (
        needed for needed in metadata.get_all("Requires-Dist") if "extra" in needed or "playw" in needed
    )
    assert optional.startswith("playwright") and optional.endswith('extra == "audit"')


@pytest.fixture(scope="module")
def workflow():
    return yaml.safe_load(starter_files()[".github/workflows/audit.yml"])


def test_the_workflow_runs_weekly_or_by_hand_and_may_only_read(workflow):
    (job,) = workflow["jobs"].values()
    triggers = workflow[True]  # YAML reads the key `on` as true.
    assert set(triggers) == {"schedule", "workflow_dispatch"}
    assert triggers["schedule"][0]["cron"].endswith("* * 1")
    assert (workflow["permissions"], job["permissions"]) == ({}, {"contents": "read"})
    assert job["timeout-minutes"]
    assert not any("continue-on-error" in part for part in (job, *job["steps"]))


def test_only_a_repository_known_to_be_private_gets_names_and_screenshots(workflow):
    job = workflow["jobs"]["audit"]
    assert job["env"]["IS_PRIVATE"] == "${{ github.event.repository.private == true }}"
    lines = [(line, step.get("if")) for step in job["steps"] for line in step.get("run", "").splitlines()]
    assert [(line.split(" #")[0], only) for line, only in lines if line.startswith("pixelplan ")] == [
        ("pixelplan --version", None),
        ("pixelplan audit --format github", "env.IS_PRIVATE != 'true'"),
        ("pixelplan audit --format github --name-all", "env.IS_PRIVATE == 'true'"),
    ]
    (upload,) = (step for step in job["steps"] if "upload" in step.get("uses", ""))
    assert upload["if"] == "${{ !cancelled() && env.IS_PRIVATE == 'true' }}"
