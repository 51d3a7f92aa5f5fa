"""docs/commands.md has a section for each command, which names each of its options."""

import re

import click
import pytest

from pixelplan.cli.main import COMMANDS, main
from support.projects import ROOT

PAGE = (ROOT / "docs/commands.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"^## (.+)\n((?s:.*?))(?=^## |\Z)", PAGE, re.MULTILINE))


def options_of(command):
    return {flag for option in command.params if isinstance(option, click.Option) for flag in option.opts}


def options_in(section):
    """Finds the flags that open a code span, as in `--jobs N`."""
    return set(re.findall(r"`(--?[a-z][a-z-]*)", section))


def test_each_command_has_a_section_and_no_other_has():
    assert {heading for heading in SECTIONS if heading.islower()} == set(COMMANDS)


def test_the_general_options_are_listed():
    assert options_in(SECTIONS["Options for every command"]) == options_of(main) | {"-h", "--help"}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_section_names_exactly_its_commands_options(name):
    assert options_in(SECTIONS[name]) == options_of(main.get_command(click.Context(main), name))
