"""Tells whether a folder is still as a build left it."""

from dataclasses import dataclass
from pathlib import Path

from pixelplan.builder.digest import digest, digest_of_files
from pixelplan.builder.output.manifest import manifest_entries, walk


@dataclass(frozen=True)
class Checksum:
    stamps: str
    """A digest of the files' sizes and times: quick to take, but different after a copy."""
    content: str
    """A digest of the files themselves, compared only when the stamps differ."""


def checksum_of(folder: Path, *, shared: bool = False) -> Checksum:
    """Takes a folder's checksum. In a `shared` folder, it covers only the entries that the manifest lists."""
    return Checksum(_stamps(folder, shared), _content(folder, shared))


def if_unchanged(folder: Path, old: Checksum | None, *, shared: bool = False) -> Checksum | None:
    """Gives the folder's present checksum if its content is still that of `old`, and otherwise None."""
    try:
        if old is None or (stamps := _stamps(folder, shared)) == old.stamps:
            return old
        return Checksum(stamps, old.content) if _content(folder, shared) == old.content else None
    except OSError:
        return None


def _stamps(folder: Path, shared: bool) -> str:
    entries = walk(folder, manifest_entries(folder) if shared else None)
    stats = ((name, entry.stat(follow_symlinks=False)) for name, entry in entries)
    lines = sorted(f"{name} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}" for name, stat in stats)
    return digest(["\n".join(lines)])


def _content(folder: Path, shared: bool) -> str:
    entries = walk(folder, manifest_entries(folder) if shared else None)
    return digest_of_files(
        {
            name: Path(entry).read_bytes() if entry.is_file(follow_symlinks=False) else b""
            for name, entry in entries
        }
    )
