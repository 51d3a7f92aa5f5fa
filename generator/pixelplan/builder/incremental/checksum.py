"""Tells whether a folder is still as a build left it."""

from dataclasses import dataclass
from pathlib import Path

from pixelplan.builder.digest import digest, digest_of_files
from pixelplan.builder.output.manifest import marked_entries, walk


@dataclass(frozen=True)
class Seal:
    stamps: str
    """Of the files' sizes and times: quick, but different after a copy."""
    content: str


def seal(folder: Path, *, shared: bool = False) -> Seal:
    """A `shared` folder also holds things that are not this seal's concern."""
    return Seal(_stamps(folder, shared), _content(folder, shared))


def reseal(folder: Path, old: Seal | None, *, shared: bool = False) -> Seal | None:
    """None if the content has changed."""
    try:
        if old is None or (stamps := _stamps(folder, shared)) == old.stamps:
            return old
        return Seal(stamps, old.content) if _content(folder, shared) == old.content else None
    except OSError:
        return None


def _stamps(folder: Path, shared: bool) -> str:
    entries = walk(folder, marked_entries(folder) if shared else None)
    stats = ((name, entry.stat(follow_symlinks=False)) for name, entry in entries)
    lines = sorted(f"{name} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}" for name, stat in stats)
    return digest(["\n".join(lines)])


def _content(folder: Path, shared: bool) -> str:
    entries = walk(folder, marked_entries(folder) if shared else None)
    return digest_of_files(
        {
            name: Path(entry).read_bytes() if entry.is_file(follow_symlinks=False) else b""
            for name, entry in entries
        }
    )
