"""Rewrites a stored file, such as a client's approvals, so that no change is lost or left half made."""

import os
from pathlib import Path

from filelock import FileLock

from pixelplan.plan.project import Project


def lock_on(project: Project, name: str) -> FileLock:
    """Gives the lock to hold from reading a file until it is replaced."""
    lock = project.root / ".pixelplan" / f"{name}.lock"
    lock.parent.mkdir(exist_ok=True)
    return FileLock(lock)


def replace_file(file: Path, text: str) -> None:
    """Replaces the file in one step, so that a crash or a full disk leaves the old one whole."""
    file = file.resolve()
    file.parent.mkdir(exist_ok=True)
    draft = file.with_name(f".{file.name}.new")
    try:
        with draft.open("wb") as output:
            output.write(text.encode())
            output.flush()
            os.fsync(output.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
