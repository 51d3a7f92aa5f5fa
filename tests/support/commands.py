"""Runs a command inside the test's own process, which saves a second of imports each time."""

from contextlib import chdir
from subprocess import CompletedProcess
from unittest import mock

from click.testing import CliRunner

from pixelplan.cli.main import main


def run_command(root, *arguments, cwd="."):
    """Answers as `subprocess.run` does. What would print a traceback is raised here."""
    command = ["--project", str(root), *map(str, arguments)]
    with chdir(cwd), mock.patch("pixelplan.builder.build.default_workers", return_value=1):
        result = CliRunner().invoke(main, command, catch_exceptions=False)
    return CompletedProcess(command, result.exit_code, result.stdout, result.stderr)
