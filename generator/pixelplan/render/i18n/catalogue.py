"""Reads a translation catalogue. It is compiled in memory, so a language is one .po file and never stale."""

import io
import re
from gettext import GNUTranslations
from pathlib import Path

from babel.messages.catalog import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from pixelplan.errors import PixelplanError

_PLACEHOLDER = re.compile(r"%\(\w+\)s")


def read_catalogue(file: Path) -> GNUTranslations:
    try:
        catalogue = read_po(io.StringIO(file.read_text("utf-8-sig")), abort_invalid=True)
    except PoFileError as error:
        raise PixelplanError(f"{file}:{error.lineno + 1}: this line is not in the .po format.") from error
    except ValueError as error:
        raise PixelplanError(f"{file}: {error}. Save it as a UTF-8 .po file.") from error
    faults = [f"{file}:{message.lineno}: {fault}" for message in catalogue if (fault := _fault(message))]
    if faults:
        raise PixelplanError("\n".join(faults))
    catalogue.charset = "utf-8"
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return GNUTranslations(compiled)


def is_written_by_model(file: Path) -> bool:
    """Tells whether the catalogue names a language model as its last translator."""
    return bool(
        re.search(rb'^"Last-Translator: *A language model', file.read_bytes(), re.MULTILINE | re.IGNORECASE)
    )


def _fault(message: Message) -> str | None:
    if not message.id or message.fuzzy:
        return None
    allowed = {"%%", *_PLACEHOLDER.findall(_all_forms(message.id))}
    for mark in re.findall(rf"{_PLACEHOLDER.pattern}|%%|%", _all_forms(message.string)):
        if mark not in allowed:
            return f"the translation has a stray {mark}. Keep the English placeholders, and write % as %%."
    return None


def _all_forms(text: str | tuple[str, ...] | list[str] | None) -> str:
    return text if isinstance(text, str) else "\n".join(text or ())
