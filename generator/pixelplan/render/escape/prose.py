"""Turns the Markdown in a plan's `means` into safe HTML for pages, or plain text for comments and sheets."""

import re
from collections.abc import Iterator
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from pixelplan.render.escape.pages import PageText, as_entities, one_line


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(r"https?://|mailto:", url, re.IGNORECASE))


# No HTML, headings or code blocks: their marks stay in the text as typed.
_PARSER = _Parser("zero").enable(["list", "emphasis", "backticks", "link", "image", "escape", "newline"])


@lru_cache(maxsize=256)
def _tokens(markdown: str) -> tuple[Token, ...]:
    return tuple(_flatten(_PARSER.parse(markdown)))


def _flatten(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.type == "inline":
            yield from _flatten(token.children or [])
        else:
            yield token


def _text(token: Token) -> str:
    if token.type == "image":  # Shown as typed, since a page must load nothing from other hosts.
        return f"![{token.content}]({token.attrs['src']})"
    return " " if token.type.endswith("break") else token.content


def _html(token: Token) -> str:
    if token.type == "code_inline":
        return f"<code>{as_entities(token.content)}</code>"
    if token.type == "link_open":
        return f'<a href="{as_entities(str(token.attrs["href"]))}" rel="noreferrer">'
    if token.hidden:
        return ""
    if token.nesting:
        start = f' start="{token.attrs["start"]}"' if "start" in token.attrs else ""
        return f"<{token.tag}{start}>" if token.nesting > 0 else f"</{token.tag}>"
    return as_entities(_text(token))


def prose_html(markdown: str) -> PageText:
    """Writes paragraphs and lists as HTML on one line, for use inside an element."""
    return PageText("".join(map(_html, _tokens(markdown))))


def prose_text(markdown: str) -> str:
    """Writes one line of plain text. A link keeps its address in brackets."""
    pieces, address = [], ""
    for token in _tokens(markdown):
        if token.type == "link_open":
            address = str(token.attrs["href"])
        elif token.type == "link_close":
            pieces.append(f" ({address})")
        elif token.type == "list_item_open":
            pieces.append(f" {token.info}{token.markup} ")
        else:
            pieces.append(" " if token.block else _text(token))
    return one_line("".join(pieces)).strip()


def unfolded(markdown: str) -> str:
    """Gives a list its lines back. An approval stores a text with its white space folded."""
    if not (start := re.search(r"(?:^|(?<=[:.] ))(?:-|1\.) ", markdown)):
        return markdown
    marker = "-" if start[0] == "- " else r"\d+\."
    return markdown[: start.start()] + "\n" + re.sub(rf" (?={marker} )", "\n", markdown[start.start() :])
