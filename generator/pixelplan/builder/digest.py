"""Short names for content, by which a build knows what has changed."""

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
    """A file that cannot be read counts as one more state of it. Whoever needs it reports that."""
    try:
        return b"+" + file.read_bytes() if file and file.is_file() else b"-"
    except OSError:
        return b"!"
