"""Explains a YAML syntax error by what the person typed. The parser often stops lines after the cause."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from pixelplan.diagnostics.suggest import in_quotes, shown
from pixelplan.reader.yaml.tree import Parser, explain_variable

_KEY_AND_VALUE = re.compile(r" *(?:(?:- +)?[^\s:#\"'\[{-][^:#]{0,100}: +|- +)(?=\S)")
_QUOTED = re.compile(r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.){0,2000}"|'(?:[^']|''){0,2000}')""")
_NO_COLON = re.compile(r"( *)(\w[\w-]{0,99})(?:[:：;=]\S|[：;]| *=| *$| [^:]*$)")
_KEYS_ON_ONE_LINE = re.compile(
    r" *(?:(?:when|send|consent|params|value|estimate|server|brand|staging|accept|also_called): +[\w-]+"
    r"|\w+: +(?:one_of|type|from_query|within|origin|id)): "
)
_ROUTER_PART = re.compile(r"(?<=/)(?:\[\[[\w.]+\]\]|\[[\w.]+\]|\{[\w?*]+\})")
_INDEXED_PATH = re.compile(
    r"(?P<read>from: +)?(?<![^\s{,])(?P<path>[\w$][\w$.-]{0,200}\[(?:\d+|\*?)\](?:[\w$.*-]|\[(?:\d+|\*?)\])*)"
)
_LONGEST_LINE = 5_000


@dataclass(frozen=True)
class SyntaxHint:
    """Explains one syntax error. Lines and columns count from 0, as the parser's do."""

    line: int
    column: int
    message: str
    fix: str
    value_start: int | None = None
    """Where the line's value starts, if the damage ends with that value."""


def indentation(line: str) -> int:
    return len(line.expandtabs(8)) - len(line.expandtabs(8).lstrip())


def has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> SyntaxHint:
    mark = error.problem_mark
    stopped = min(mark.line if mark else 0, len(lines) - 1)
    began = min(error.context_mark.line, stopped) if error.context_mark else stopped
    if "simple key" in (error.context or ""):
        stopped = began
    line = lines[stopped]
    if hint := next(_left_open(lines, stopped), None):
        return hint
    if "\t" in line[: len(line) - len(line.lstrip())]:
        message = "This line is indented with a tab, and others with spaces."
        return SyntaxHint(stopped, line.index("\t"), message, "Indent with spaces only.")
    for number in (stopped, began):
        if lines[number].startswith(("<<<<<<<", "=======", ">>>>>>>")):
            return SyntaxHint(number, 0, "This is the mark of a merge conflict.", "Finish the merge.")
    return (
        _needs_quotes(line, stopped)
        or _missing_colon(lines, stopped)
        or _misplaced(error, lines, stopped, began)
    )


def _left_open(lines: list[str], stopped: int) -> Iterator[SyntaxHint]:
    """Finds quotes and brackets that stay open on their line, though the next line starts something new."""
    content = [(number, line) for number, line in enumerate(lines) if has_content(line)]
    text_block_under: int | None = None
    for (number, line), (_, following) in zip(content, [*content[1:], (0, "")], strict=False):
        if number > stopped:
            return
        if text_block_under is not None and indentation(line) > text_block_under:
            continue
        head = _KEY_AND_VALUE.match(line) if len(line) < _LONGEST_LINE else None
        text_block_under = indentation(line) if head and line[head.end()] in "|>" else None
        goes_on = indentation(following) > indentation(line) or following.lstrip().startswith(("]", "}"))
        if head and not goes_on and (hint := _unclosed(line, number, head.end())):
            yield hint


def _unclosed(line: str, number: int, start: int) -> SyntaxHint | None:
    value = _QUOTED.sub(lambda quoted: "x" * len(quoted[0]), line[start:])
    if value[0] in "\"'":
        message = f"This quote is never closed with a straight {value[0]}."
        return SyntaxHint(number, start, message, f"End the value with {value[0]}.", start)
    if value[0] not in "[{":
        return None
    code, _, comment = value.partition(" #")
    if code.count("[") + code.count("{") <= code.count("]") + code.count("}"):
        return None
    if "}" in comment or "]" in comment:
        word = "#" + re.split(r"[,}\]]", comment)[0].strip()
        fix = f"Put the value in quotes, as in {in_quotes(word)}."
        return SyntaxHint(
            number, start + len(code) + 1, "`#` starts a comment, which hides the rest.", fix, start
        )
    closer = "]" if code.count("[") > code.count("]") else "}"
    return SyntaxHint(number, start, "This bracket is never closed.", f"Add the missing `{closer}`.", start)


def _needs_quotes(line: str, number: int) -> SyntaxHint | None:
    head = _KEY_AND_VALUE.match(line)
    if not head or len(line) > _LONGEST_LINE:
        return None
    try:
        for _ in yaml.parse(line, Parser):
            pass
    except yaml.MarkedYAMLError as error:
        start = head.end()
        stop = error.problem_mark.column if error.problem_mark and not error.problem_mark.line else start
        value = line[start:].rstrip()
        if _KEYS_ON_ONE_LINE.match(line):
            fix = f"Put it in braces, {shown('{' + value.split(' # ')[0].strip() + '}')}, or on a line below."
            return SyntaxHint(number, start, "A second key on the same line needs braces.", fix, start)
        column, message, fix = _why_quotes(value, max(stop - start, 0), error)
        return SyntaxHint(number, start + column, message, fix, start)
    return None


def _why_quotes(value: str, stop: int, error: yaml.MarkedYAMLError) -> tuple[int, str, str]:
    quote_all = f"Put the whole value in quotes: {in_quotes(value)}"
    if "quoted scalar" in (error.context or "") and "\\" in value:
        return value.index("\\"), "In double quotes, a backslash starts an escape.", "Use single quotes."
    if value[0] in "[{" and (variable := explain_variable(value)):
        return stop, *variable
    if value[0] in "[{" and (part := _ROUTER_PART.search(value)):
        message = f"{shown(part[0])} is a router's pattern, and a plan's paths have none."
        return part.start(), message, "Write `*` in its place, as in /members/*."
    if value[0] in "[{" and (hint := _indexed_path(value, stop)):
        return hint
    if value[0] in "[{" and value.split(" #")[0].rstrip()[-1] in "]}":
        if word := re.search(r"(?<=[\[{,\s])[*@`%&][^,\]}]*", value):
            message = f"YAML gives `{word[0][0]}` a meaning of its own at the start of a value."
            return word.start(), message, f"Put it in quotes: {in_quotes(word[0].strip())}"
        message = "A comma is missing here, or a value holds a bracket, a colon or a quote."
        return stop, message, "Separate items with commas, and put such a value in quotes."
    if value[0] in "\"'":
        message = "The quotes close before the value ends."
        return stop, message, "Put the whole value in the other kind of quotes."
    if value[0] in "*@`%&!|>[]{},-?":
        return 0, f"YAML gives `{value[0]}` a meaning of its own at the start of a value.", quote_all
    return stop, "A colon followed by a space starts a new key, even inside a sentence.", quote_all


def _indexed_path(value: str, stop: int) -> tuple[int, str, str] | None:
    """Explains a path such as `items[0].id`, if the parser stopped in it."""
    found = next((each for each in _INDEXED_PATH.finditer(value) if each.start() <= stop <= each.end()), None)
    if not found:
        return None
    path = found["path"]
    dotted = re.sub(r"\[(.*?)\]", lambda index: f".{index[1] or '*'}", path)
    # In a query or a field's name, the brackets are part of the name.
    other = f", or write {shown(dotted)}" if found["read"] or "]." in path else ""
    message = f"Inside braces, {shown(path)} needs quotes, since YAML takes `[` for the start of a list."
    return found.start("path"), message, f"Put it in quotes, {in_quotes(path)}{other}."


def _missing_colon(lines: list[str], stopped: int) -> SyntaxHint | None:
    earlier = next((number for number in range(stopped - 1, -1, -1) if has_content(lines[number])), stopped)
    for number in (stopped, earlier):
        if (key := _NO_COLON.match(lines[number])) and len(key[1]) <= indentation(lines[stopped]):
            fix = "Write `key: value`. Indent a line further if it continues the text above it."
            return SyntaxHint(number, key.end(2), "A key needs a colon and a space after it.", fix)
    return None


def _misplaced(error: yaml.MarkedYAMLError, lines: list[str], stopped: int, began: int) -> SyntaxHint:
    line = lines[stopped]
    if "flow" in (error.context or "") or "quoted" in (error.context or ""):
        message = f"YAML cannot read what starts here: on line {stopped + 1} it {error.problem}."
        column = error.context_mark.column if error.context_mark else 0
        return SyntaxHint(began, column, message, "Check its brackets, quotes and commas.")
    column = len(line) - len(line.lstrip())
    if line.lstrip().startswith(("–", "—", "•", "* ")):
        return SyntaxHint(
            stopped, column, "This is not the dash that starts a list item.", "Type a plain `-`."
        )
    message = f"This line does not fit the indentation around it ({error.problem})."
    fix = "Line it up with the keys or items that it belongs with. Text with a colon needs quotes."
    return SyntaxHint(stopped, column, message, fix)
