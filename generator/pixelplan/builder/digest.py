"""Digests content, so that a build knows what has changed."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path


def digest(parts: Iterable[str | bytes]) -> str:
    total = hashlib.sha256()
    for part in parts:
        content = part if isinstance(part, bytes) else part.encode("utf-8", "backslashreplace")
        total.update(b"%d:" % len(content))
        total.update(content)
    return total.hexdigest()[:32]


def digest_of_files(files: Mapping[str, bytes]) -> str:
    return digest(part for name in sorted(files) for part in (name, files[name]))


def content_of(file: Path | None) -> bytes:
    """Reads a file for a digest. Being missing or unreadable is one more state of it, and no error."""
    try:
        return b"+" + file.read_bytes() if file and file.is_file() else b"-"
    except OSError:
        return b"!"
