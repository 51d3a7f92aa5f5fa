"""mypy refuses a key whose shape does not fit the model's field."""

import re
import subprocess
import sys

from support.projects import ROOT

DECLARATIONS = """\
from pixelplan.plan.event import ActionSource, Estimate, Param, ParamType
from pixelplan.reader.keys.record import optional, record_of, required
from pixelplan.reader.keys.containers import converted, list_of, short_or_long
from pixelplan.reader.keys.numbers import AMOUNT
from pixelplan.reader.keys.words import FLAG, LINE, choice, names_in, word

estimate, param = record_of(Estimate, "`estimate`"), record_of(Param, "a parameter")
estimate(value=required(AMOUNT, ""), basis=required(LINE, ""))
estimate(value=required(LINE, ""), basis=required(LINE, ""))  # wrong
estimate(value=required(AMOUNT, ""))  # wrong
param(optional=optional(FLAG, ""), one_of=optional(list_of(LINE), ""))
param(optional=optional(LINE, ""))  # wrong
param(optionel=optional(FLAG, ""))  # wrong
param(one_of=optional(LINE, ""))  # wrong
param(one_of=optional(list_of(FLAG), ""))  # wrong
param(type=optional(choice("type", names_in(ParamType)), ""))
param(type=optional(choice("type", names_in(ActionSource)), ""))  # wrong
param(type=optional(LINE, ""))  # wrong
param(from_query=optional(short_or_long(word(str.lower), converted(LINE, str.lower)), ""))
param(from_query=optional(word(len), ""))  # wrong
param(from_query=optional(converted(LINE, len), ""))  # wrong
param(from_query=optional(short_or_long(LINE, FLAG), ""))  # wrong
"""


def test_mypy_marks_exactly_the_wrong_declarations(tmp_path):
    file = tmp_path / "declarations.py"
    file.write_text(DECLARATIONS, "utf-8")
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", file]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    marked = {int(line) for line in re.findall(r"declarations\.py:(\d+): error", said.stdout)}
    wrong = {number for number, line in enumerate(DECLARATIONS.splitlines(), 1) if line.endswith("# wrong")}
    assert marked == wrong, said.stdout + said.stderr
