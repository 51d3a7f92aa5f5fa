import contextlib
import os
import pty
import subprocess
import sys
import threading

import pytest

from pixelplan.builder.build import Request, build
from pixelplan.builder.outcome import Progress
from pixelplan.plan.project import Project
from support.builds import client, differences, edit, output, run_build
from support.projects import write_project

pytestmark = pytest.mark.slow


def test_a_terminal_sees_progress_then_what_to_open(project):
    edit(project / "plans/_agency.yaml", "Test Agency", "Other Agency")
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "pixelplan", "build"]
    settings = {**os.environ, "TERM": "xterm"}
    shown = b""
    with subprocess.Popen(command, cwd=project, env=settings, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error.
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert process.returncode == 0
    assert shown.index(b"3/5") < shown.index(b"Built 3 clients") < shown.index(b"Open site/index.html")


def test_a_process_with_threads_spawns_its_workers_and_reports_each_site(tmp_path):
    """This is how `serve` rebuilds, and how every build runs on macOS and Windows."""
    write_project(tmp_path, {f"c{number}": client(f"c{number}", number) for number in range(8)})
    seen = []

    class Recorder(Progress):
        def advanced(self, done, total):
            seen.append((done, total))

    request = Request(with_sites=False, workers=2)
    thread = threading.Thread(target=build, args=(Project.at(tmp_path), request, Recorder()))
    thread.start()
    thread.join()
    assert seen == [(done, 8) for done in range(9)]
    spawned = output(tmp_path)
    (tmp_path / ".pixelplan/state.json").unlink()
    assert len(run_build(tmp_path, with_sites=False).rebuilt) == 8
    assert not differences(output(tmp_path), spawned)
