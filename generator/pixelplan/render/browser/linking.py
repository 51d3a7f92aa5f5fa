"""Joins minified statements into one function, and shortens what they share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise, product
from string import ascii_letters, digits

Tokens = tuple[str, ...]

LOCAL_LETTERS = "abcghj"
"""Local variables are named with these alone, and shared names never are. They spell no keyword."""

_WORD = re.compile(r"[A-Za-z_$][\w$]*")
_WORD_CHARACTERS = frozenset(ascii_letters + digits + "_$")
_SHARED_LETTERS = [letter for letter in ascii_letters + "_$" if letter not in LOCAL_LETTERS]
_BOOLEANS = {"true": "!0", "false": "!1"}
# As parameters, these get short names too. `undefined` comes last, and is not passed.
_GLOBALS = ("window", "document", "Object", "JSON", "String", "encodeURIComponent", "undefined")
_NAME_LENGTH = 2


def linked(statements: Sequence[Tokens], exported: Iterable[str]) -> str:
    """An expression that runs the statements, and gives an object with the exported names."""
    declared = {tokens[1] for tokens in statements if tokens[0] in ("function", "var")}
    exports = [token for name in exported for token in (",", name, ":", name)][1:]
    body = _compacted([*statements, ("return", "{", *exports, "}", ";")])[:-1]
    uses = Counter(word for word in variables(body) if word in declared or word in _GLOBALS)
    texts = _frequent_texts(body)
    names = dict(zip((word for word, _uses in (uses + texts).most_common()), _short_names(), strict=False))
    given = [*texts, *(word for word in _GLOBALS if word in uses)]
    parameters = ",".join(names[word] for word in given)
    arguments = ",".join(word for word in given if word != "undefined")
    return f"function({parameters}){{{text_of(_renamed(body, names))}}}({arguments})"


def variables(tokens: Tokens) -> list[str]:
    """Each use of a word that is no property's name."""
    return [token for before, token, after in _in_context(tokens) if _is_variable(before, token, after)]


def text_of(tokens: Iterable[str]) -> str:
    return "".join(" " * _would_merge(before, token) + token for before, token in pairwise(["", *tokens]))


def _compacted(statements: Sequence[Tokens]) -> Tokens:
    """Moves each function and constant that is used once to that place, and makes one `var` of the rest."""
    uses = Counter(chain.from_iterable(map(variables, statements)))
    moved = {tokens[1]: value for tokens in statements if (value := _value(tokens)) and uses[tokens[1]] <= 2}

    def expanded(tokens: Tokens) -> Iterator[str]:
        for before, token, after in _in_context(tokens):
            if token not in moved or not _is_variable(before, token, after):
                yield token
            elif _may_start_statement(before, after) and moved[token][0] == "function":
                yield from ("(", *expanded(moved[token]), ")")
            else:
                yield from expanded(moved[token])

    kept = [tokens for tokens in statements if not (_value(tokens) and tokens[1] in moved)]
    kept.sort(key=lambda tokens: tokens[0] != "function")
    body: list[str] = []
    for earlier, tokens in pairwise([("",), *kept]):
        if earlier[0] == tokens[0] == "var":
            body[-1:] = [",", *expanded(tokens[1:])]
        else:
            body += expanded(tokens)
    return tuple(body)


def _value(statement: Tokens) -> Tokens | None:
    """What a function's or a constant's name stands for. A constant is one literal, named in capitals."""
    match statement:
        case ("function", _name, *rest):
            return ("function", *rest)
        case ("var", name, "=", literal, ";") if name.isupper():
            return (literal,)
    return None


def _frequent_texts(tokens: Tokens) -> Counter[str]:
    """The texts and property names for which a variable saves room."""
    uses: Counter[str] = Counter()
    saved: Counter[str] = Counter()
    for before, token, after in _in_context(tokens):
        if text := _as_text(before, token, after):
            uses[text] += 1
            # `.name` becomes `[xy]`, a text becomes `xy`.
            saved[text] += len(token) - _NAME_LENGTH - (before == ".")
    return Counter({text: uses[text] for text in uses if saved[text] > len(f"xy,{text},")})


def _as_text(before: str, token: str, after: str) -> str | None:
    """The literal that could stand for a text or for `.name`."""
    if before == ".":
        return f"'{token}'"
    return token if token.startswith("'") and not _is_key(before, after) else None


def _renamed(tokens: Tokens, names: Mapping[str, str]) -> list[str]:
    renamed: list[str] = []
    for before, token, after in _in_context(tokens):
        name = names.get(_as_text(before, token, after) or "")
        if name and before == ".":
            renamed[-1] = f"[{name}]"
        elif _is_variable(before, token, after):
            renamed.append(names.get(token) or _BOOLEANS.get(token) or token)
        else:
            renamed.append(name or token)
    return renamed


def _short_names() -> Iterator[str]:
    return chain(_SHARED_LETTERS, (letter + digit for digit, letter in product(digits, _SHARED_LETTERS)))


def _in_context(tokens: Tokens) -> Iterator[tuple[str, str, str]]:
    return zip(("", *tokens), tokens, (*tokens[1:], ""), strict=False)


def _may_start_statement(before: str, after: str) -> bool:
    """There, `function` would be read as a declaration. A colon may end a `case`."""
    return before in ("{", "}", ";", ")", "else", "do") or (before == ":" and after not in (",", "}"))


def _is_key(before: str, after: str) -> bool:
    return before in ("{", ",") and after == ":"


def _is_variable(before: str, token: str, after: str) -> bool:
    return before != "." and not _is_key(before, after) and _WORD.fullmatch(token) is not None


def _would_merge(before: str, token: str) -> bool:
    """Two words, a word after a pattern, or `+ +`, `- -` and `/ /`."""
    last, first = before[-1:], token[0]
    if first in _WORD_CHARACTERS:
        return last in _WORD_CHARACTERS or (last == "/" and len(before) > 1)
    return first in "+-/" and last == first
