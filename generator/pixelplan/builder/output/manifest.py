"""Each folder that a build makes lists its files in a marker. Only listed files are ever deleted."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from pixelplan.errors import PixelplanError

MARKER = ".pixelplan-files"
_HEADER = "# pixelplan made these files, and replaces them at will."
_MADE_FOR = "# For the folder "


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    if strays := [name for name in files if not _is_inside(name)]:
        raise PixelplanError(f"{strays[0]!r} cannot be used as the name of a file.")
    for parent in sorted({name.rpartition("/")[0] for name in files}):
        (folder / parent).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def mark(folder: Path, made_for: str | None = None) -> None:
    """`made_for` is the name that a client's folder will have."""
    names = sorted(name for name, _entry in walk(folder))
    header = [_HEADER, _MADE_FOR + made_for] if made_for else [_HEADER]
    (folder / MARKER).write_bytes("\n".join([*header, *names, ""]).encode())


def add_to_marker(folder: Path, names: Iterable[str]) -> None:
    with (folder / MARKER).open("ab") as marker:
        marker.write("".join(f"{name}\n" for name in names).encode())


def marked_files(folder: Path) -> list[str] | None:
    """None if the folder has no marker."""
    lines = _marker_lines(folder)
    return lines and [name for name in lines[1:] if _is_inside(name) and not name.startswith(_MADE_FOR)]


def is_renamed_copy(folder: Path) -> bool:
    named = [line for line in _marker_lines(folder) or () if line.startswith(_MADE_FOR)]
    return bool(named) and named != [_MADE_FOR + folder.name]


def _marker_lines(folder: Path) -> list[str] | None:
    try:
        lines = (folder / MARKER).read_text("utf-8").splitlines()
    except (OSError, ValueError):
        return None
    return lines if lines[:1] == [_HEADER] else None


def marked_entries(folder: Path) -> set[str]:
    """The names directly in the folder that a build made."""
    return {MARKER, *(name.partition("/")[0] for name in marked_files(folder) or ())}


def walk(folder: Path | str, only: Collection[str] | None = None) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Everything but folders, by relative name. Links are not followed."""
    with os.scandir(folder) as entries:
        found = [entry for entry in entries if only is None or entry.name in only]
    for entry in found:
        if entry.is_dir(follow_symlinks=False):
            yield from ((f"{entry.name}/{name}", inner) for name, inner in walk(entry.path))
        else:
            yield entry.name, entry


def delete_marked(folder: Path) -> bool:
    """Deletes what the marker lists. True if that was everything, so that the folder is gone."""
    if folder.is_symlink() or not folder.is_dir():
        return False
    listed = set(marked_files(folder) or ())
    for name, entry in list(walk(folder)):
        if name in listed or entry.name == ".DS_Store":
            Path(entry).unlink()
    parents = {parent for name in listed for parent in Path(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()
    (folder / MARKER).unlink(missing_ok=True)
    with suppress(OSError):
        folder.rmdir()
    return not folder.exists()


def _is_inside(name: str) -> bool:
    return "\\" not in name and not {"", ".", ".."} & set(name.split("/"))
