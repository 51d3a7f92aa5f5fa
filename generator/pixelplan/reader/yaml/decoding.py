"""From a file's bytes to clean text, whichever editor saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from pixelplan.reader import limits
from pixelplan.reader.nodes import Node, Source
from pixelplan.reader.report import Report
from pixelplan.reader.yaml import tokens

CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufdd0-\ufdef\ufffe\uffff]")
_ODD_SPACES = re.compile("[\x0b\x0c\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_READ_TWICE = re.compile("Ã[¤¶¼Ÿ„–œ©¨§±³¡ª´]|â€[™œž“”˜]|\ufffd")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")
_SAVE_AS = "Save it as plain text in UTF-8."


def read_source(file: Path, name: str, report: Report) -> Source:
    start = Node(Source(name, []), 1, 1)
    text = _decode(_read_bytes(file, start, report), start, report)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    text = unicodedata.normalize("NFC", _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text)))
    control = CONTROL.search(text)
    text, token_starts = tokens.mask_tokens(CONTROL.sub("", text))
    source = Source(name, text.split("\n"))

    def at(index: int) -> Node:
        return Node(source, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))

    for index in token_starts:
        report.error(at(index), "access-token", tokens.MESSAGE, tokens.FIX)
    if control:
        message = f"There is an invisible control character here (U+{ord(control[0]):04X})."
        report.error(at(control.start()), "unreadable-file", message, "Delete it, or type the line again.")
    if garbled := _READ_TWICE.search(text):
        message = f"`{garbled[0]}` looks like a letter that was saved in the wrong encoding."
        report.warning(at(garbled.start()), "garbled-text", message, f"Type it again. {_SAVE_AS}")
    return source


def _read_bytes(file: Path, start: Node, report: Report) -> bytes:
    try:
        if not file.is_file():
            message = "This is a folder, a broken link or a device, not a file."
            raise report.stop(start, "unreadable-file", message, "Rename or remove it.")
        with file.open("rb") as opened:
            content = opened.read(limits.FILE_BYTES + 1)
    except OSError as error:
        message = f"The file cannot be read: {error.strerror}."
        raise report.stop(start, "unreadable-file", message, "Check its permissions.") from None
    if len(content) > limits.FILE_BYTES:
        message = f"The file is larger than the limit of {limits.FILE_BYTES:,} bytes."
        raise report.stop(start, "over-limit", message, "Keep one client in a file, and images outside it.")
    return content


def _decode(content: bytes, start: Node, report: Report) -> str:
    if content.startswith(_DOCUMENTS):
        message = "This is a word processor's or spreadsheet's document, not plain text."
        raise report.stop(start, "unreadable-file", message, _SAVE_AS)
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" in text.rstrip("\0"):
            continue
        if encoding == "cp1252" and (line := _line_in_another_encoding(text)):
            message = "This line is not in UTF-8 or Windows-1252, or the file mixes the two."
            raise report.stop(Node(start.source, line, 1), "unreadable-file", message, _SAVE_AS)
        return text.rstrip("\0")
    message = "The file is not text in a known encoding (UTF-8, UTF-16 or Windows-1252)."
    raise report.stop(start, "unreadable-file", message, _SAVE_AS)


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return (encoding,)
    if b"\0" in content[:2]:
        return ("utf-16-be",) if content[0] == 0 else ("utf-16-le",)
    return ("utf-8", "cp1252")


def _line_in_another_encoding(as_cp1252: str) -> int | None:
    """Almost any bytes decode as Windows-1252, so look for what Western text never holds."""
    odd = _READ_TWICE.search(as_cp1252) or re.search("[À-ÿ]{4}|[A-Za-z][ŠŸ§†‡„”][a-z]", as_cp1252)
    return as_cp1252.count("\n", 0, odd.start()) + 1 if odd else None
