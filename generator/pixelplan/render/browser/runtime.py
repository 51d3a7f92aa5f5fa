"""Makes a script's runtime: one expression that holds what its statements need from templates/snippets/.

The files share one scope. A script gets the file that declares each name it uses, and so on from there.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from pixelplan import resources
from pixelplan.catalog.currencies import ISO_4217
from pixelplan.catalog.personal_data import PATTERNS
from pixelplan.errors import PixelplanError
from pixelplan.render.browser.linking import Tokens, linked, variables
from pixelplan.render.escape.javascript import js_literal
from pixelplan.render.templates import Templates

_FOLDERS = ("core", "meta", "shared", "consent", "triggers", "values")
_DECLARED = re.compile(r"^(?:function|var) ([\w$]+)", re.MULTILINE)
# Python, the browser and the servers must agree on these, so they are written once, in Python.
_FACTS = {
    **{name: f"var {name} = /{pattern}/i;\n" for name, pattern in PATTERNS.items()},
    "CURRENCIES": f"var CURRENCIES = {js_literal(' '.join(sorted(ISO_4217)))};\n",
}


@dataclass(frozen=True)
class SourceFile:
    name: str
    text: str
    is_override: bool = False

    @property
    def declared(self) -> list[str]:
        return _DECLARED.findall(self.text)


def trigger_function(name: str) -> str:
    return _adapter_name("watch", name)


def platform_function(name: str) -> str:
    return _adapter_name("read", name)


def check_function(kind: str) -> str:
    return _adapter_name("as", kind)


def _adapter_name(verb: str, subject: str) -> str:
    return verb + subject.title().replace("_", "")


def source_file(name: str, templates: Templates) -> SourceFile:
    text = templates.source(name).replace("\r\n", "\n")
    ours = resources.built_in("templates") / name
    return SourceFile(name, text, is_override=not ours.is_file() or ours.read_text("utf-8") != text)


def readable_runtime(names: Sequence[str], templates: Templates) -> str:
    body = "\n".join(file.text for file in files_for(names, templates))
    exports = ",\n".join(f"  {name}: {name}" for name in names)
    return f"function () {{\n\n{body}\nreturn {{\n{exports}\n}};\n}}()"


@lru_cache(maxsize=256)
def minified_runtime(names: tuple[str, ...], templates: Templates) -> str:
    files = files_for(names, templates)
    statements = [tokens for file in files for tokens in minified_statements(file, templates)]
    # Moving is safe only in code that never changes a constant or compares functions, as ours does not.
    unmoved = {word for file in files if file.is_override for word in words_in(file, templates)}
    return linked(statements, names, unmoved)


def files_for(names: Iterable[str], templates: Templates) -> list[SourceFile]:
    """Lists the files that declare these names and all that they use, each once."""
    declaring = _declaring_files(templates)
    found: dict[SourceFile, None] = {}

    def gather(file: SourceFile) -> None:
        if file not in found:
            found[file] = None
            for word in words_in(file, templates):
                if word in declaring:
                    gather(declaring[word])

    for name in names:
        if name not in declaring:
            raise PixelplanError(f"No file in templates/snippets/ has a line that starts `function {name}`.")
        gather(declaring[name])
    return list(found)


@lru_cache(maxsize=512)
def minified_statements(file: SourceFile, templates: Templates) -> tuple[Tokens, ...]:
    try:
        return templates.remembered(file.text, _minified)
    except SyntaxError as error:
        line = re.search(r" at (\d+):", str(error))
        raise PixelplanError(
            f"templates/{file.name}:{line[1] if line else 1}: {error}. "
            "Write it in ES5, the only syntax that Tag Manager takes."
        ) from error


def _minified(text: str) -> tuple[Tokens, ...]:
    # The parser is slow to import, and a build with nothing to do never gets here.
    from pixelplan.render.browser.minify import minified

    return minified(text)


@lru_cache(maxsize=512)
def words_in(file: SourceFile, templates: Templates) -> list[str]:
    return list(
        dict.fromkeys(word for tokens in minified_statements(file, templates) for word in variables(tokens))
    )


@lru_cache(maxsize=8)
def _declaring_files(templates: Templates) -> dict[str, SourceFile]:
    names = [name for folder in _FOLDERS for name in templates.source_names(f"snippets/{folder}")]
    files = [source_file(name, templates) for name in names if name.endswith(".js")]
    files += [SourceFile(name, text) for name, text in _FACTS.items()]
    return {name: file for file in files for name in file.declared}
