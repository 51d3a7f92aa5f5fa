"""Reads `language`."""

from pixelplan import resources
from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import Rule
from pixelplan.diagnostics.suggest import shown
from pixelplan.reader.keys.shape import MisreadError, Shape
from pixelplan.reader.keys.words import plain_word_of
from pixelplan.reader.nodes import Node
from pixelplan.reader.report import Report

NO_TRANSLATION = Rule(
    "no-translation",
    "warning",
    "advice",
    N_("The built-in text is in English"),
    reason="Without a translation, the pages show the plan's own words beside English headings and advice.",
    bad="language: fr\n",
    good="language: es\n",
)


def _language(node: Node, report: Report) -> str:
    text = plain_word_of(node)
    if text == "en":
        return text
    known = {code.lower().replace("-", "_"): code for code in resources.catalogues(report.project_root)}
    known["en"] = "en"
    code = text.lower().replace("-", "_")
    if language := known.get(code) or known.get(code.partition("_")[0]):
        return language
    translated = ", ".join(sorted(known.values()))
    if not (language := _locale_code(code)):
        fix = f"Write a code such as `fr` or `pt-BR`. These have a translation: {translated}."
        raise MisreadError(f"{shown(text)} is not a language code.", fix)
    report.warning(
        node,
        NO_TRANSLATION,
        f"There is no translation for {shown(text)}, so the built-in text will be in English.",
        f"Choose from: {translated}. Or supply templates/locales/{language}.po.",
    )
    return language


def _locale_code(code: str) -> str | None:
    from babel import Locale, UnknownLocaleError  # Rarely needed, and slow to import.

    try:
        return str(Locale.parse(code))
    except (UnknownLocaleError, ValueError):
        return None


LANGUAGE = Shape(_language, {"type": "string", "examples": ["en", "de", "es"]})
