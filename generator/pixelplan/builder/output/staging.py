"""Prepares a build's output in .pixelplan/, and swaps it in."""

import itertools
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from pixelplan.builder.output.manifest import MANIFEST, delete_built, manifest_entries
from pixelplan.builder.output.paths import PRIVATE, SITE, SOURCES
from pixelplan.builder.output.swap import exchange, fetch_stranded
from pixelplan.plan.project import Project


class Staging:
    """A project's .pixelplan/ folder. Every folder enters and leaves the output by way of it."""

    def __init__(self, project_root: Path) -> None:
        self.project = Project(project_root)
        self.folder = project_root / ".pixelplan"
        self.state_file = self.folder / "state.json"
        self.cache = self.folder / "cache"
        self.stage = self.folder / "stage"
        # What a swap takes out of the output waits here, where a killed build cannot lose it.
        self._outgoing = self.folder / "outgoing"
        self._set_aside = self.folder / "set-aside"

    @contextmanager
    def locked(self, on_wait: Callable[[], None]) -> Iterator[None]:
        """Takes the project's lock and gives an empty stage. The system drops the lock if its holder dies."""
        self.folder.mkdir(exist_ok=True)
        lock = FileLock(self.folder / "lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            on_wait()
            lock.acquire()
        try:
            shutil.rmtree(self.stage, ignore_errors=True)
            for folder in (self.stage, self._outgoing):
                folder.mkdir(parents=True, exist_ok=True)
            (self.folder / ".gitignore").write_text("*\n")
            self._fetch_stranded()
            yield
        finally:
            shutil.rmtree(self.stage, ignore_errors=True)
            lock.release()

    def new_folder(self) -> Path:
        """Gives a path in the stage that no other worker uses, not even one left by a killed build."""
        return Path(tempfile.mkdtemp(dir=self.stage)) / "folder"

    def replace(self, target: Path, staged: Path | None) -> None:
        """Puts the staged folder, or nothing, in the target's place."""
        target.parent.mkdir(parents=True, exist_ok=True)
        exchange(self._send_out(staged, target), target)

    def replace_entries(self, target: Path, staged: Path) -> None:
        """Replaces the built entries of a folder with the staged ones. Its other entries stay."""
        new, old = manifest_entries(staged), manifest_entries(target)
        outgoing = self._send_out(staged, target)
        # Assets come before the pages that load them, and pages go only when nothing links to them.
        arriving = sorted(new - {MANIFEST}, key=lambda name: (name.endswith(".html"), name))
        for name in [*arriving, *sorted(old - new), MANIFEST]:
            exchange(outgoing / name, target / name)

    def delete_replaced(self) -> list[str]:
        """Deletes what was replaced, and sets aside anything in it that no build made. Returns notices."""
        kept = []
        for holder in sorted(self._outgoing.glob("[!.]*")):
            kept += [self.set_aside(old) for old in list(holder.iterdir()) if not delete_built(old)]
            holder.rmdir()
        return [
            f"Files not made by pixelplan were in the way. They are now in {name}."
            for name in map(self.project.name_of, kept)
        ]

    def set_aside(self, path: Path) -> Path:
        """Moves a file or folder to where no build deletes it, and returns that place."""
        self._set_aside.mkdir(exist_ok=True)
        names = (self._set_aside / f"{path.name}-{number}" for number in itertools.count(1))
        place = next(name for name in names if not os.path.lexists(name))
        exchange(place, path)
        return place

    def _fetch_stranded(self) -> None:
        """Takes out of the output what a killed swap between two disks has left there."""
        roots = [(self.project.root / name).resolve() for name in (SITE, PRIVATE)]
        for parent in (
            self.project.root / SOURCES,
            *(p for root in roots for p in (root.parent, root, root / "clients")),
        ):
            fetch_stranded(parent, self._outgoing)

    def _send_out(self, staged: Path | None, target: Path) -> Path:
        """Gives the path that will trade places with the target, and moves the staged folder there."""
        outgoing = Path(tempfile.mkdtemp(dir=self._outgoing)) / target.name
        if staged:
            staged.rename(outgoing)
        return outgoing
