"""The runtime: the code below a script's own statements, as one expression that gives what they name."""

from collections.abc import Sequence
from functools import lru_cache

from pixelplan.render.browser.linking import linked
from pixelplan.render.browser.sources import files_for, minified_statements, words_in
from pixelplan.render.templates import Templates


def readable_runtime(names: Sequence[str], kit: Templates) -> str:
    body = "\n".join(file.text for file in files_for(names, kit))
    exports = ",\n".join(f"  {name}: {name}" for name in names)
    return f"function () {{\n\n{body}\nreturn {{\n{exports}\n}};\n}}()"


@lru_cache(maxsize=256)
def minified_runtime(names: tuple[str, ...], kit: Templates) -> str:
    files = files_for(names, kit)
    statements = [tokens for file in files for tokens in minified_statements(file, kit)]
    # Moving is safe only in code that never changes a constant or compares functions, as ours does not.
    unmoved = {word for file in files if file.is_override for word in words_in(file, kit)}
    return linked(statements, names, unmoved)
