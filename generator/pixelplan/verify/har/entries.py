"""The entries of a HAR file, one at a time, so that memory follows the largest entry and not the file."""

import codecs
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import ijson

from pixelplan.errors import WrongCallError

_CHUNK = 1 << 18
_SAVE_AGAIN = "Save the network log again as a HAR file from the browser's developer tools."
# Browsers write half a surrogate pair for a body that is not text, and the parser gives up on one.
_LONE_SURROGATE = re.compile(rb"\\u[dD][c-fC-F]\w\w(?<!\\u[dD][89abAB]\w\w\\u\w{4})")
# The parser's memory grows with the square of the depth.
_BOTTOMLESS = re.compile(rb'[\[{](?:\s*+(?:"\w*+"\s*+:\s*+)?[\[{]){500}')


class UnreadableRecordingError(WrongCallError):
    """Never quotes the file, which may hold passwords."""

    def __init__(self, file: Path, problem: str, fix: str = _SAVE_AGAIN) -> None:
        super().__init__(f"{file} {problem}. {fix}")


def entries(file: Path) -> Iterator[Any]:
    ready = ijson.sendable_list()
    parser = ijson.items_coro(ready, "log.entries.item")
    with file.open("rb") as source, _numbers_of_any_length():
        text = _Text(source, file)
        size = _CHUNK
        try:
            while chunk := text.read(size):
                parser.send(chunk)
                # The parser starts a long string again with each chunk: growing chunks keep that linear.
                size = _CHUNK if ready else min(size * 2, _CHUNK * 64)
                yield from ready
                ready.clear()
        except (ijson.JSONError, ValueError, ArithmeticError):
            raise UnreadableRecordingError(file, "is damaged: it is not valid JSON") from None
        try:
            parser.close()
        except (ijson.JSONError, ValueError, ArithmeticError):
            raise UnreadableRecordingError(
                file, "is cut short: it was not saved or copied to its end"
            ) from None


class _Text:
    """Reads valid UTF-8 with no byte order mark, whatever the file holds."""

    def __init__(self, source: BinaryIO, file: Path) -> None:
        self._source, self._file = source, file
        start = source.read(4096)
        encoding = "utf-16" if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        self._held = self._decoder.decode(start).encode()
        if not start.strip():
            raise UnreadableRecordingError(file, "is empty")
        if start.startswith((b"PK\x03\x04", b"\x1f\x8b")):
            raise UnreadableRecordingError(file, "is an archive", "Unpack it, and name the .har file in it.")
        if not self._held.lstrip().startswith(b"{"):
            raise UnreadableRecordingError(file, "is not a HAR file")

    def read(self, size: int) -> bytes:
        raw = self._source.read(size)
        text = _LONE_SURROGATE.sub(rb"\\ufffd", self._held + self._decoder.decode(raw, not raw).encode())
        if _BOTTOMLESS.search(text):
            raise UnreadableRecordingError(self._file, "is not a HAR file: it is nested too deeply")
        # An escape may go on in the next chunk.
        end = len(text) - 12 if raw and len(text) > 12 else len(text)
        self._held = text[end:]
        return text[:end]


@contextmanager
def _numbers_of_any_length() -> Iterator[None]:
    """ijson's C parser crashes the interpreter on a number that Python refuses as too long."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(limit)
