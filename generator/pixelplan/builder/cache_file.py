"""Reads and writes cache files. One that is damaged or cannot be written only costs time."""

import marshal
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pixelplan.builder.digest import digest


def read_cached(file: Path) -> Any:
    """Reads a cached value, or None if the file is missing or zlib's checksum shows it damaged."""
    try:
        return marshal.loads(zlib.decompress(file.read_bytes()))
    except (OSError, zlib.error):
        return None


def write_cached(file: Path, value: Any) -> None:
    draft = file.with_name(f"{file.name}.{os.getpid()}")
    with suppress(OSError):
        draft.write_bytes(zlib.compress(marshal.dumps(value), 1))
        draft.replace(file)


def remembered_in(folder: Path, text: str, make: Callable[[str], Any]) -> Any:
    """Gives `make(text)`, and keeps it for the next build."""
    file = folder / f"{make.__name__}-{digest([text])}"
    if (value := read_cached(file)) is None:
        write_cached(file, value := make(text))
    return value
