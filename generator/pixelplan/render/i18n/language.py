"""Writes messages, numbers, money and dates in a client's language."""

import datetime
import gettext
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_currency, format_decimal

from pixelplan.errors import PixelplanError
from pixelplan.render.i18n.catalogue import is_written_by_model, read_catalogue


class Language:
    def __init__(self, code: str, catalogue: Path | None = None) -> None:
        self.code = code
        try:
            self.locale = Locale.parse(code.replace("-", "_"))
        except (UnknownLocaleError, ValueError) as error:
            raise PixelplanError(
                f"{catalogue}: name the file after a language code, such as fr.po."
            ) from error
        self.code_of_text = code if catalogue else "en"
        """The language of the built-in text, and so of the page, its controls and its direction."""
        self.written_by_model = bool(catalogue and is_written_by_model(catalogue))
        # "A ou B" has no place in an English sentence, and nor has "janvier".
        self._locale_of_text = self.locale if catalogue else Locale("en")
        self.translations = read_catalogue(catalogue) if catalogue else gettext.NullTranslations()

    def gettext(self, message: str, /, **values: object) -> str:
        return self.translations.gettext(message) % values

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        return self.translations.ngettext(singular, plural, count) % {"num": self.number(count), **values}

    def number(self, number: float) -> str:
        return format_decimal(number, locale=self.locale, decimal_quantization=False)

    def money(self, amount: float, currency: str) -> str:
        return format_currency(amount, currency, locale=self.locale, decimal_quantization=False)

    def date(self, day: datetime.date) -> str:
        return format_date(day, "long", locale=self._locale_of_text)

    def listing(self, items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        return format_list(list(items), style, locale=self._locale_of_text)
