"""Runs git in a project."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pixelplan.errors import PixelplanError


class GitError(PixelplanError):
    pass


@dataclass(frozen=True)
class Git:
    folder: Path

    def run(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> str:
        """Runs git and gives its output. Raises GitError if it fails."""
        command, settings = ["git", *arguments], {**os.environ, **(env or {})}
        try:
            done = subprocess.run(
                command, cwd=self.folder, env=settings, input=stdin, capture_output=True, check=False
            )
        except FileNotFoundError as error:
            raise PixelplanError("Publishing needs git, which is not installed.") from error
        if done.returncode:
            raise GitError(f"git said: {without_credentials(done.stderr.decode(errors='replace').strip())}")
        return done.stdout.decode(errors="replace").strip()

    def ask(self, *arguments: str, env: Mapping[str, str] | None = None) -> str | None:
        """Runs git and gives its output, or None if it fails."""
        try:
            return self.run(*arguments, env=env)
        except GitError:
            return None


@contextmanager
def scratch_index() -> Iterator[dict[str, str]]:
    """Yields an `env` that gives git an empty index of its own, so that the user's is never touched."""
    with tempfile.TemporaryDirectory() as scratch:
        yield {"GIT_INDEX_FILE": str(Path(scratch) / "index")}


def without_credentials(text: str) -> str:
    return re.sub(r"(https?://)[^/\s]*@", r"\1", text)
