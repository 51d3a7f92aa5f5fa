"""Recorded checks change the agency's overview and nothing else, and audit's screenshots are left alone."""

import re
import shutil
import subprocess
import sys

import pytest

from pixelplan.errors import PixelplanError
from pixelplan.preview.watching import snapshot
from results.recording import audit
from support.builds import CLIENTS, cold_output, differences, edit, output, run_build
from support.projects import build, write_project

pytestmark = pytest.mark.slow

SCREENSHOT = "private/audit/alder/home.png"


def row(root, slug):
    page = (root / "private/index.html").read_text("utf-8")
    return re.search(rf'<tr data-slug="{slug}" data-is.*?</tr>', page, re.DOTALL)[0]


def test_a_record_rebuilds_only_the_overview(project):
    before, watched = output(project), snapshot(project)
    audit(project, slug="alder")
    assert snapshot(project) != watched
    assert run_build(project, trusts_output=True).rebuilt == []  # As `serve` asks for it.
    assert differences(before, output(project)) == ["private/index.html"]
    assert (">Current<" in row(project, "alder"), "Not checked" in row(project, "birch")) == (True, True)
    assert differences(output(project), cold_output(project)) == []

    stamp = (project / "private/index.html").stat().st_mtime_ns
    run_build(project)
    assert (project / "private/index.html").stat().st_mtime_ns == stamp
    shutil.rmtree(project / "plans/checks")
    run_build(project)
    assert differences(before, output(project)) == []


def test_a_change_that_only_the_code_shows_reaches_the_overview(project):
    audit(project, slug="birch")
    run_build(project)
    assert ">Current<" in row(project, "birch")
    edit(project / "plans/birch.yaml", "consent: manual", "consent: manual\nsingle_page_app: true")
    build(project)  # With several workers.
    assert ">Paste again<" in row(project, "birch")
    assert differences(output(project), cold_output(project)) == []


def test_a_damaged_file_gives_every_build_a_warning_and_stops_none(project):
    audit(project, slug="birch")
    audit(project, slug="alder").write_text("format: 1\n<<<<<<< HEAD\n")
    for _ in range(2):
        (notice,) = run_build(project).notices
        assert notice.startswith("plans/checks/alder.yaml:2: ")
    assert (">Unreadable<" in row(project, "alder"), ">Passed<" in row(project, "birch")) == (True, True)


def test_a_build_without_checks_does_not_load_their_reader(tmp_path):
    write_project(tmp_path, {"alder": CLIENTS["alder"]})
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "pixelplan",
        "--project",
        tmp_path,
        "build",
        "-j",
        "1",
    ]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert set(re.findall(r"pixelplan\.(?:results|verify|audit)\.\w+", loaded)) == {
        "pixelplan.results.planned"
    }


def test_screenshots_from_before_the_first_build_outlast_every_build(tmp_path):
    write_project(tmp_path, {"cedar": CLIENTS["cedar"]})
    (tmp_path / SCREENSHOT).parent.mkdir(parents=True)
    (tmp_path / SCREENSHOT).write_bytes(b"picture")
    assert run_build(tmp_path).notices == []
    edit(tmp_path / "plans/cedar.yaml", "publish: private", "publish: listed")
    assert run_build(tmp_path).notices == []
    shutil.rmtree(tmp_path / ".pixelplan")
    assert run_build(tmp_path).notices == []
    assert (tmp_path / SCREENSHOT).read_bytes() == b"picture"


def test_someone_elses_private_folder_is_still_refused(tmp_path):
    write_project(tmp_path, {"cedar": CLIENTS["cedar"]})
    (tmp_path / SCREENSHOT).parent.mkdir(parents=True)
    (tmp_path / "private/contract.pdf").write_text("Mine")
    with pytest.raises(PixelplanError, match="was not made by pixelplan"):
        run_build(tmp_path)
