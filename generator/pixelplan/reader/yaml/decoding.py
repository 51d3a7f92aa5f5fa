"""Turns a file's bytes into clean text, whichever editor saved it."""

import math
import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import Rule
from pixelplan.diagnostics.suggest import shown
from pixelplan.reader import limits
from pixelplan.reader.format_rules import OVER_LIMIT, UNREADABLE_FILE
from pixelplan.reader.nodes import Node, Source
from pixelplan.reader.report import Report
from pixelplan.reader.yaml import tokens
from pixelplan.reader.yaml.tokens import ACCESS_TOKEN

GARBLED_TEXT = Rule(
    "garbled-text",
    "warning",
    "advice",
    N_("Some letters look garbled"),
    reason="Text that was opened in one encoding and saved in another would reach the pages as it is.",
    bad="client: MÃ¼ller\n",
    good="client: Müller\n",
)
ENCODING_ASSUMED = Rule(
    "encoding-assumed",
    "warning",
    "advice",
    N_("The plan's file is not in UTF-8, so some letters may be wrong"),
    reason="A file that is neither UTF-8 nor UTF-16 is read as Windows-1252. Nothing in it says whether that "
    "is right: saved on a Polish computer, `Łódź` would reach the pages and Meta as `£ódŸ`.",
    bad="# Saved as Windows-1252:\nclient: Müller\n",
    good="# Saved as UTF-8:\nclient: Müller\n",
)

CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufdd0-\ufdef\ufffe\uffff]")
_ODD_SPACES = re.compile("[\x0b\x0c\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_READ_TWICE = re.compile("Ã[¤¶¼Ÿ„–œ©¨§±³¡ª´]|â€[™œž“”˜]|\ufffd")
_NOT_WESTERN = re.compile("^ï»¿|[À-ÿ]{4}|[A-Za-z][ŠŸ§†‡„”][a-z]")
_WORD_BEYOND_ASCII = re.compile(r"(?<![A-Za-z])[A-Za-z]*[^\0-\x7f•][^\0-@\[-`{-\x7f•]*")
"""Leaves out the dots of a masked access token."""
_TEXT = re.compile(r"\ufeff?[ -~]*|[^\0\n\r:#]*[\n\r:#][^\0]*")
"""Read in an encoding of the wrong width or byte order, a file has NULs, or no line breaks and no colons."""
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "utf_16_le", "utf_16_be"]
"""In order of preference. The library's own ranking takes some valid UTF-8 for UTF-16 or Windows-1252."""
_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")
_SAVE_AS = "Save it as plain text in UTF-8."


def read_source(file: Path, name: str, report: Report) -> Source:
    """Reads a file's lines, with one kind of space, no invisible characters and access tokens masked."""
    start = Node(Source(name, []), 1, 1)
    text, encoding = _decode(_read_bytes(file, start, report), start, report)
    if encoding == "cp1252":
        _refuse_other_encodings(text, start, report)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    text = unicodedata.normalize("NFC", _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text)))
    control = CONTROL.search(text)
    text, token_starts = tokens.mask_tokens(CONTROL.sub("", text))
    lines = text.split("\n")
    # A backslash can spell an access token that only the parser will see, so such a line is not quoted yet.
    quotable = Source(name, ["" if "\\" in line else line for line in lines])
    for index in token_starts:
        report.error(_place(text, index, quotable), ACCESS_TOKEN, tokens.MESSAGE, tokens.FIX)
    if control:
        message = f"There is an invisible control character here (U+{ord(control[0]):04X})."
        fix = "Delete it, or type the line again."
        report.error(_place(text, control.start(), quotable), UNREADABLE_FILE, message, fix)
    if garbled := _READ_TWICE.search(text):
        message = f"`{garbled[0]}` looks like a letter that was saved in the wrong encoding."
        fix = f"Type it again. {_SAVE_AS}"
        report.warning(_place(text, garbled.start(), quotable), GARBLED_TEXT, message, fix)
    if encoding == "cp1252":
        _warn_of_windows_1252(text, quotable, report)
    return Source(name, lines)


def _read_bytes(file: Path, start: Node, report: Report) -> bytes:
    try:
        if not file.is_file():
            message = "This is a folder, a broken link or a device, not a file."
            raise report.stop(start, UNREADABLE_FILE, message, "Rename or remove it.")
        with file.open("rb") as opened:
            content = opened.read(limits.FILE_BYTES + 1)
    except OSError as error:
        message = f"The file cannot be read: {error.strerror}."
        raise report.stop(start, UNREADABLE_FILE, message, "Check its permissions.") from None
    if len(content) > limits.FILE_BYTES:
        message = f"The file is larger than the limit of {limits.FILE_BYTES:,} bytes."
        raise report.stop(start, OVER_LIMIT, message, "Keep one client in a file, and images outside it.")
    return content


def _decode(content: bytes, start: Node, report: Report) -> tuple[str, str]:
    """Gives the text and the name of the encoding in which it was read."""
    if content.startswith(_DOCUMENTS):
        message = "This is a word processor's or spreadsheet's document, not plain text."
        raise report.stop(start, UNREADABLE_FILE, message, _SAVE_AS)
    # No threshold, since a plan may be all symbols. A `charset=` in its text declares nothing.
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    fitting = [encoding for match in matches for encoding in match.could_be_from_charset]
    for encoding in sorted(fitting, key=_ENCODINGS.index):
        if _TEXT.fullmatch(text := content.decode(encoding).rstrip("\0")):
            return text, encoding
    message = "The file is not text in a known encoding (UTF-8, UTF-16 or Windows-1252)."
    raise report.stop(start, UNREADABLE_FILE, message, _SAVE_AS)


def _refuse_other_encodings(text: str, start: Node, report: Report) -> None:
    """Stops at what Western text never holds, since almost any bytes decode as Windows-1252."""
    if odd := _READ_TWICE.search(text) or _NOT_WESTERN.search(text):
        line = Node(start.source, text.count("\n", 0, odd.start()) + 1, 1)
        message = "This line is not in UTF-8 or Windows-1252, or the file mixes the two."
        raise report.stop(line, UNREADABLE_FILE, message, _SAVE_AS)


def _warn_of_windows_1252(text: str, source: Source, report: Report) -> None:
    word = max(_WORD_BEYOND_ASCII.finditer(text), key=lambda word: _doubt(word[0]), default=None)
    message = "The file is not in UTF-8, so it was read as Windows-1252"
    message += f", which gives {shown(word[0])} here." if word else "."
    fix = f"Open it in an editor that shows every letter as it should be. {_SAVE_AS}"
    report.warning(_place(text, word.start() if word else 0, source), ENCODING_ASSUMED, message, fix)


def _doubt(word: str) -> tuple[bool, bool, int, bool]:
    """Ranks a word by how likely it is to be misread.

    First come words with a symbol for a letter, then those that Central European or Turkish Windows would
    show differently, then any with a letter beyond ASCII.
    """
    saved = word.encode("cp1252", "replace")
    readings = zip(word, saved.decode("cp1250", "replace"), saved.decode("cp1254", "replace"), strict=True)
    doubtful = [read for read, *others in readings if set(others) != {read}]
    return (
        any(map(str.isalpha, word)),
        any(not character.isalpha() for character in doubtful),
        len(doubtful),
        any(character.isalpha() and not character.isascii() for character in word),
    )


def _place(text: str, index: int, source: Source) -> Node:
    return Node(source, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))
