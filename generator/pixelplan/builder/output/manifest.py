"""Writes and reads the manifest that lists a built folder's files. Only listed files are ever deleted."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from pixelplan.errors import PixelplanError

MANIFEST = ".pixelplan-files"
_HEADER = "# pixelplan made these files, and replaces them at will."
_MADE_FOR = "# For the folder "


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes files by their relative names. Refuses a name that leads out of the folder."""
    if strays := [name for name in files if not _is_inside(name)]:
        raise PixelplanError(f"{strays[0]!r} cannot be used as the name of a file.")
    for parent in sorted({name.rpartition("/")[0] for name in files}):
        (folder / parent).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def write_manifest(folder: Path, made_for: str | None = None) -> None:
    """Lists the folder's files in its manifest. `made_for` is the name that a client's folder will have."""
    names = sorted(name for name, _entry in walk(folder))
    header = [_HEADER, _MADE_FOR + made_for] if made_for else [_HEADER]
    (folder / MANIFEST).write_bytes("\n".join([*header, *names, ""]).encode())


def add_to_manifest(folder: Path, names: Iterable[str]) -> None:
    with (folder / MANIFEST).open("ab") as manifest:
        manifest.write("".join(f"{name}\n" for name in names).encode())


def manifest_files(folder: Path) -> list[str] | None:
    """Lists the files in the folder's manifest, or gives None if it has none."""
    lines = _manifest_lines(folder)
    return lines and [name for name in lines[1:] if _is_inside(name) and not name.startswith(_MADE_FOR)]


def is_renamed_copy(folder: Path) -> bool:
    """Tells whether the manifest was written for a folder of another name."""
    named = [line for line in _manifest_lines(folder) or () if line.startswith(_MADE_FOR)]
    return bool(named) and named != [_MADE_FOR + folder.name]


def _manifest_lines(folder: Path) -> list[str] | None:
    try:
        lines = (folder / MANIFEST).read_text("utf-8").splitlines()
    except (OSError, ValueError):
        return None
    return lines if lines[:1] == [_HEADER] else None


def manifest_entries(folder: Path) -> set[str]:
    """Lists the files and folders directly in the folder that a build made."""
    return {MANIFEST, *(name.partition("/")[0] for name in manifest_files(folder) or ())}


def walk(folder: Path | str, only: Collection[str] | None = None) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Yields every file below the folder, or below its entries in `only`. Links are not followed."""
    with os.scandir(folder) as entries:
        found = [entry for entry in entries if only is None or entry.name in only]
    for entry in found:
        if entry.is_dir(follow_symlinks=False):
            yield from ((f"{entry.name}/{name}", inner) for name, inner in walk(entry.path))
        else:
            yield entry.name, entry


def delete_built(folder: Path) -> bool:
    """Deletes what the manifest lists. True if that was everything, so that the folder is gone."""
    if folder.is_symlink() or not folder.is_dir():
        return False
    listed = set(manifest_files(folder) or ())
    for name, entry in list(walk(folder)):
        if name in listed or entry.name == ".DS_Store":
            Path(entry).unlink()
    parents = {parent for name in listed for parent in Path(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()
    (folder / MANIFEST).unlink(missing_ok=True)
    with suppress(OSError):
        folder.rmdir()
    return not folder.exists()


def _is_inside(name: str) -> bool:
    return "\\" not in name and not {"", ".", ".."} & set(name.split("/"))
