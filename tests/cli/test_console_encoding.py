"""A console that lacks a letter shows an escape in its place."""

import json
import os
import subprocess
import sys

import pytest

from support.projects import plan, write_project

pytestmark = pytest.mark.slow

CONSOLES = {
    "cp1252": {"PYTHONIOENCODING": "cp1252"},
    "ascii": {"PYTHONIOENCODING": "ascii"},
    "C locale": {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
}


def run(root, console, *arguments):
    command = [sys.executable, "-m", "pixelplan", "--project", root, *arguments]
    done = subprocess.run(command, env=os.environ | CONSOLES[console], capture_output=True, check=False)
    assert b"Traceback" not in done.stderr
    return done


@pytest.mark.parametrize("console", CONSOLES)
def test_a_name_is_stored_whole_and_json_stays_valid(tmp_path, console):
    root = write_project(tmp_path, {"acme": plan(client="Łódź 🎾")})
    assert run(root, console, "approve", "acme", "--by", "Łukasz").returncode == 0
    assert "Łukasz" in (root / "plans/approvals/acme.yaml").read_text("utf-8")
    report = json.loads(run(root, console, "diff", "acme", "--format", "json").stdout)
    assert report["history"][0]["by"] == "Łukasz"


def test_paths_and_findings_show_an_escape(tmp_path):
    root = tmp_path / "Łódź"
    assert b"\\u0141\xf3d\\u017a" in run(".", "cp1252", "init", root).stdout
    checked = run(write_project(root, {"acme": plan(publish="Ł")}), "cp1252", "check", "--format", "github")
    assert b"`\\u0141`" in checked.stdout


def test_a_name_that_is_no_text_is_refused(tmp_path):
    root = write_project(tmp_path, {"acme": plan()})
    assert run(root, "C locale", "approve", "acme", "--by", b"D\xe4na").returncode == 2
