"""Runs a server snippet as copied from its page. The redirect and its safety net are outside the snippet."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from render.server.graph_server import TOKEN
from support.pages import code_on_page, text_on_page
from support.projects import NODE_MODULES

_DRIVERS = Path(__file__).parent / "drivers"
FORMS = ("curl", "python", "node")
_ENDINGS = {"curl": "sh", "python": "py", "node": "cjs"}


@dataclass
class Outcome:
    sent: bool
    error: str | None
    crash_reporter: bool = False


class Runner:
    def __init__(self, form, server, folder):
        self.form, self.server, self.folder = form, server, folder
        self._process = None

    def __enter__(self):
        if self.form == "curl":
            (self.folder / "bin").mkdir()
            (self.folder / "bin" / "curl").symlink_to(_DRIVERS / "curl.sh")
            for tool in ("jq", "perl"):
                (self.folder / "bin" / tool).symlink_to(_installed(tool))
        else:
            python = [sys.executable, _DRIVERS / "call_python.py"]
            command = python if self.form == "python" else [_installed("node"), _DRIVERS / "call_node.cjs"]
            self._process = subprocess.Popen(
                [*command, str(self.server.server_port)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                env={"NODE_PATH": str(NODE_MODULES)},
            )
        return self

    def __exit__(self, *_):
        if self._process:
            self._process.communicate()

    def send(self, page, record, *, graph=None, **variables):
        self.server.reset()
        return self.run(page, record, graph=graph, **variables)

    def run(self, page, record, *, graph=None, **variables):
        name = re.search(rf"\b(send\w+)\.{_ENDINGS[self.form]}\b", text_on_page(page))
        file = self.folder / page.parent.parent.name / name[0]
        file.parent.mkdir(exist_ok=True)
        file.write_text(code_on_page(page, f"server-{self.form}"), "utf-8")
        env = {
            key: value
            for key, value in {"META_ACCESS_TOKEN": TOKEN, **variables}.items()
            if value is not None
        }
        graph = graph or self.server.address
        if self.form == "curl":
            return self._run_script(file, record, {**env, "GRAPH": graph})
        call = {"file": str(file), "function": name[1], "record": record, "env": env, "graph": graph}
        self._process.stdin.write(json.dumps(call) + "\n")
        self._process.stdin.flush()
        return Outcome(**json.loads(self._process.stdout.readline()))

    def _run_script(self, file, record, env):
        net = {
            "PATH": str(self.folder / "bin"),
            "REAL_CURL": _installed("curl"),
            "PORT": str(self.server.server_port),
        }
        done = subprocess.run(
            [_installed("sh"), file],
            input=json.dumps(record),
            capture_output=True,
            encoding="utf-8",
            env={**env, **net},
            cwd=self.folder,
        )
        no_consent = done.returncode == 3 and "consent" in done.stderr
        return Outcome(
            done.returncode == 0, done.stdout + done.stderr if done.returncode and not no_consent else None
        )


def _installed(tool):
    found = shutil.which(tool)
    assert found, f"These tests need {tool} on the PATH."
    return found
