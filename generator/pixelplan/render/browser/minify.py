"""Minifies one file of browser code: no comments, no spare white space, short names for local variables.

Parsing is slow, so each file is minified once, alone. `linking` joins the results.
"""

from typing import Any

from calmjs.parse import asttypes, es5, rules
from calmjs.parse.exceptions import ECMASyntaxError
from calmjs.parse.handlers.obfuscation import NameGenerator, Obfuscator, Scope
from calmjs.parse.ruletypes import Resolve
from calmjs.parse.unparsers.es5 import Unparser

from pixelplan.render.browser.linking import LOCAL_LETTERS, Tokens

# These bind less tightly than `?`.
_LOOSE = (asttypes.Assign, asttypes.Comma, asttypes.Conditional)


class _LocalNames(Obfuscator):  # type: ignore[misc]
    """Names variables in the order of their declaration. Functions then look alike, and compress better."""

    def finalize(self) -> None:
        for scope in self.scopes.values():
            if type(scope) is Scope:
                scope.referenced_symbols = {name: -at for at, name in enumerate(scope.referenced_symbols)}
        self.global_scope.build_remap_symbols(NameGenerator(charset=LOCAL_LETTERS))


def _local_names() -> dict[str, Any]:
    names = _LocalNames(shadow_funcname=True)
    return {"deferrable_handlers": {Resolve: names.resolve}, "prewalk_hooks": [names.prewalk_hook]}


def minified(source: str) -> tuple[Tokens, ...]:
    """The tokens of each top-level statement. A SyntaxError names the line of what is not ES5."""
    try:
        program = es5(source)
    except ECMASyntaxError as error:
        raise SyntaxError(str(error)) from error
    return tuple(map(_tokens, program.children()))


def _tokens(statement: Any) -> Tokens:
    _shorten(statement)
    chunks = Unparser(rules=(rules.minify(drop_semi=True), _local_names))(asttypes.ES5Program([statement]))
    tokens = tuple(chunk.text.strip() for chunk in chunks if chunk.text.strip())
    return tokens if isinstance(statement, asttypes.FuncDecl) else (*tokens, ";")


def _shorten(node: Any) -> None:
    """Joins neighbouring statements of each function, where that is shorter."""
    for child in node:
        _shorten(child)
    if isinstance(node, asttypes.FuncBase):
        for at in reversed(range(1, len(node.elements))):
            if both := _joined(*node.elements[at - 1 : at + 1]):
                node.elements[at - 1 : at + 1] = [both]


def _joined(first: Any, second: Any) -> Any:
    """`var a; var b` as `var a, b`, and `if (a) return b; return c` as `return a ? b : c`."""
    if isinstance(first, asttypes.VarStatement) and isinstance(second, asttypes.VarStatement):
        return asttypes.VarStatement(first.children() + second.children())
    if isinstance(first, asttypes.If) and not first.alternative and not isinstance(first.predicate, _LOOSE):
        results = [each.expr for each in (first.consequent, second) if isinstance(each, asttypes.Return)]
        if len(results) == 2 and all(result and not isinstance(result, asttypes.Comma) for result in results):
            return asttypes.Return(asttypes.Conditional(first.predicate, *results))
    return None
