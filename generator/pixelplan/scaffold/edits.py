"""Changes single lines in the user's requirements.txt and _agency.yaml, and keeps every other byte."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pixelplan import __version__
from pixelplan.check.apply_rules import has_errors
from pixelplan.check.project_version import VENDORED_WHEEL
from pixelplan.reader.nodes import Entries, scalars_in
from pixelplan.reader.report import Report, StopReadingError
from pixelplan.reader.yaml.document import read_document
from pixelplan.scaffold.project_files import NEEDS_COMMENT, NEEDS_ENTRY, WHEEL, starter_requirements

_KEY = "needs_pixelplan"
_WIDE_CODECS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_LINE_START = r"(?:^\ufeff?|(?<=[\r\n]))"
_LINE_END = r"(?=[ \t]*(?:[;#\r\n]|$))"
_FROM_ELSEWHERE = rf"{_LINE_START}(?:pixelplan *@|[^#\r\n]*(?:/|#egg=)pixelplan(?:\.git)?/?(?![\w./-]))"
_VERSIONS = r"(?:[ \t,]*[=~<>!]=*[ \t]*[\w.*+!]+)*"


def renewed_requirements(content: bytes) -> tuple[bytes, dict[str, str]]:
    """Names the running pixelplan's wheel and pins. Also gives, by package, each line that it cannot set."""
    text, codec = _decoded(content)
    text = re.sub(rf"({_LINE_START}[ \t]*){VENDORED_WHEEL}", rf"\g<1>./{WHEEL}", text)
    text = re.sub(rf"(?i)({_LINE_START}[ \t]*)pixelplan{_VERSIONS}{_LINE_END}", rf"\g<1>./{WHEEL}", text)
    by_hand = {}
    if re.search(_FROM_ELSEWHERE, text):
        by_hand["pixelplan"] = f"./{WHEEL}"
    elif not re.search(rf"{_LINE_START}[ \t]*{VENDORED_WHEEL}", text):
        text = _appended(text, f"./{WHEEL}")
    for name, version in re.findall(r"(?m)^([\w-]+)==(\S+)", starter_requirements()):
        named = rf"(?i)({_LINE_START}[ \t]*{name.replace('-', '[-_.]')}(?![\w.-])(?:\[[^\]]*\])?)"
        text, pinned = re.subn(named + _VERSIONS + _LINE_END, rf"\g<1>=={version}", text)
        if pinned:
            continue
        if re.search(named, text):  # From an address, or with hashes.
            by_hand[name] = f"{name}=={version}"
        else:
            text = _appended(text, f"{name}=={version}")
    return text.encode(codec, "surrogateescape"), by_hand


def with_needed_version(content: bytes) -> bytes | None:
    """Sets `needs_pixelplan` in the agency's settings. Gives None if no edit leaves the rest as it reads."""
    before = _texts_by_key(content)
    if before is None:
        return None
    wanted = {**before, _KEY: [__version__]}
    text, codec = _decoded(content)
    edits = (edit.encode(codec, "surrogateescape") for edit in _possible_edits(text))
    return next((edit for edit in edits if _texts_by_key(edit) == wanted), None)


def _possible_edits(text: str) -> Iterator[str]:
    """Gives the text with a new value, with a new last line, and with a new first key in either style."""
    for entry in re.finditer(rf"""{_KEY}["']?[ \t]*:[ \t]*["']?([\w.+!-]+)""", text):
        yield text[: entry.start(1)] + __version__ + text[entry.end(1) :]
    yield _appended(text, NEEDS_ENTRY + NEEDS_COMMENT)
    if key := re.search(rf"""{_LINE_START}( *)(?=["'\w])""", text):
        line = key[1] + NEEDS_ENTRY + NEEDS_COMMENT + _line_break(text)
        yield text[: key.start(1)] + line + text[key.start(1) :]
    if brace := re.search(rf"{_LINE_START}(?:---)? *\{{", text):
        yield f"{text[: brace.end()]}{NEEDS_ENTRY},{NEEDS_COMMENT}{_line_break(text)} {text[brace.end() :]}"


def _texts_by_key(content: bytes) -> dict[str, list[str]] | None:
    """Reads settings as every command does. Gives None if they are not well formed."""
    with tempfile.TemporaryDirectory(prefix="pixelplan-") as scratch:
        file, report = Path(scratch, "settings.yaml"), Report(Path(scratch))
        file.write_bytes(content)
        try:
            root = read_document(file, file.name, report)
        except StopReadingError:
            return None
    if root is None:
        return {}
    if has_errors(report.findings) or not isinstance(root, Entries):
        return None
    return {key: [scalar.text for scalar in scalars_in(value)] for key, (_, value) in root.entries.items()}


def _decoded(content: bytes) -> tuple[str, str]:
    """Gives the text and the codec that turns it back into the same bytes, byte order mark included.

    Only ASCII is searched for or added, so the letters of Windows-1252 can pass through as escapes.
    """
    codec = next((codec for codec in _WIDE_CODECS if _starts_as(content, codec)), "utf-8")
    return content.decode(codec, "surrogateescape"), codec


def _starts_as(content: bytes, codec: str) -> bool:
    first = content[:4].decode(codec, "replace")[:1]
    return first == "\ufeff" or "\t" <= first <= "~"


def _appended(text: str, line: str) -> str:
    ends_a_line = text.lstrip("\ufeff")[-1:] in ("", "\r", "\n")
    return text + ("" if ends_a_line else _line_break(text)) + line + _line_break(text)


def _line_break(text: str) -> str:
    found = re.search(r"\r\n|\r|\n", text)
    return found[0] if found else "\n"
