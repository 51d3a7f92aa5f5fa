"""Parses a file, and goes on past a syntax error so that it does not hide the other problems."""

import re
from dataclasses import replace
from pathlib import Path

import yaml

from pixelplan.reader.format_rules import YAML_SYNTAX
from pixelplan.reader.nodes import Node, Source
from pixelplan.reader.report import Report, StopReadingError
from pixelplan.reader.yaml.decoding import read_source
from pixelplan.reader.yaml.syntax import SyntaxHint, explain, has_content, indentation
from pixelplan.reader.yaml.tree import SKIPPED, TreeBuilder, too_deep

_MOST_ATTEMPTS = 50
_MOST_CHARACTERS_PARSED = 2_000_000
_FENCE = re.compile(r"```\w* *")
"""Comes along when a plan is copied from a chat or a wiki."""
_KEY = re.compile(r" *[\w-]+:(?=\s|$)")


def read_document(file: Path, name: str, report: Report) -> Node | None:
    """Reads a file into its tree, or None if it is empty. Raises `StopReadingError`."""
    source = read_source(file, name, report)
    lines = _with_tabs_as_spaces(["" if _FENCE.fullmatch(line) else line for line in source.lines])
    skipped: set[int] = set()
    size = sum(map(len, lines)) + len(lines)
    for _ in range(min(_MOST_ATTEMPTS, _MOST_CHARACTERS_PARSED // size + 1)):
        attempt = replace(report, findings=dict(report.findings))
        try:
            root = TreeBuilder("\n".join(lines), source, attempt).document()
        except yaml.MarkedYAMLError as error:
            if "nesting depth" in (error.problem or "") and (mark := error.problem_mark):
                raise too_deep(Node(source, mark.line + 1, mark.column + 1), report) from None
            _report_and_skip(explain(error, lines), lines, skipped, source, report)
        except (yaml.YAMLError, UnicodeError):  # Such as a tag with bytes that are not text.
            start = Node(source, 1, 1)
            raise report.stop(
                start, YAML_SYNTAX, "This is not YAML.", "Start from `pixelplan new`."
            ) from None
        except StopReadingError:
            report.findings = attempt.findings
            raise
        else:
            report.findings = attempt.findings
            return root
    raise StopReadingError


def _with_tabs_as_spaces(lines: list[str]) -> list[str]:
    """Turns the indentation into spaces if it has tabs alone, since such a file has only one reading."""
    if not any("\t" in line for line in lines):
        return lines
    lines = [line if has_content(line) else line.replace("\t", " ") for line in lines]
    if any(re.match(r"\t* ", line) for line in lines if has_content(line)):
        return lines
    return [re.sub(r"^\t+(-\t)?", lambda tabs: tabs[0].replace("\t", " "), line) for line in lines]


def _report_and_skip(
    hint: SyntaxHint, lines: list[str], skipped: set[int], source: Source, report: Report
) -> None:
    """Reports a syntax error, and blanks the lines that it spoils so that the rest can be parsed."""
    if hint.line in skipped:
        raise StopReadingError
    report.error(Node(source, hint.line + 1, hint.column + 1), YAML_SYNTAX, hint.message, hint.fix)
    if hint.value_start is not None:
        first, kept = hint.line, lines[hint.line][: hint.value_start] + SKIPPED
    else:
        first = _start_of_block(lines, hint.line)
        key = _KEY.match(lines[first])
        if not key:
            raise StopReadingError
        kept = f"{key[0]} {SKIPPED}"
        report.skipped_blocks.add(key[0].strip(" :"))
    report.skip([f"-{lines[first][len(kept) - 1 :]}"])
    depth = indentation(lines[first])
    for number in range(first + 1, len(lines)):
        line = lines[number]
        own_item = hint.value_start is None and indentation(line) == depth and line.lstrip().startswith("-")
        if number > hint.line and has_content(line) and indentation(line) <= depth and not own_item:
            break
        report.skip([line])
        lines[number] = ""
    lines[first] = kept
    skipped.add(first)


def _start_of_block(lines: list[str], number: int) -> int:
    """Finds the line of the action, or else of the top-level key, that holds a line."""
    above = [earlier for earlier in range(number + 1) if _KEY.match(lines[earlier])]
    top = max((earlier for earlier in above if not indentation(lines[earlier])), default=number)
    below = [earlier for earlier in above if earlier > top]
    if not lines[top].startswith("events:") or not below:
        return top
    depth = indentation(lines[below[0]])
    return max(earlier for earlier in below if indentation(lines[earlier]) == depth)
