"""Defines the rules that several parts of the reader report. Any other stands beside its check."""

from pixelplan.diagnostics.rule import Rule

UNREADABLE_FILE = Rule(
    "unreadable-file",
    "error",
    "format",
    "The file is not readable text",
    reason="A plan is plain text in UTF-8, UTF-16 or Windows-1252. An empty file, a word processor's "
    "document and a control character are refused.",
    bad="owner: Sales\x07\n",
    good="owner: Sales\n",
)
YAML_SYNTAX = Rule(
    "yaml-syntax",
    "error",
    "format",
    "YAML cannot read this as it was meant",
    reason="`#`, `*`, a colon with a space, and a comma inside brackets all mean something to YAML. "
    "Quotes make them text.",
    bad="hosts: [*.example.com]\n",
    good='hosts: ["*.example.com"]\n',
)
DUPLICATE_KEY = Rule(
    "duplicate-key",
    "error",
    "format",
    "A key is given twice",
    reason="Most YAML readers keep the last one and drop the first without a word.",
    bad="owner: Sales\nowner: Marketing\n",
    good="owner: Marketing\n",
)
MISSING_KEY = Rule(
    "missing-key",
    "error",
    "format",
    "A required key is missing",
    reason="Nothing that decides what is sent, or whether anyone is asked, is guessed.",
    bad="consent: none\n",
    good="consent: {platform: none, reason: Staff only}\n",
)
BAD_VALUE = Rule(
    "bad-value",
    "error",
    "format",
    "A value is not of the kind that its key takes",
    reason="A value that could be read in two ways, or in none, is never guessed.",
    bad="pixel: 1.23457E+15\n",
    good="pixel: 1234567890123456\n",
)
OVER_LIMIT = Rule(
    "over-limit",
    "error",
    "format",
    "The file is past a limit",
    reason="The limits lie far above real use, and keep a wrong file from stalling a build.",
    bad="no_pixel_on: /*/*/*/*/*/*/a\n",
    good="no_pixel_on: /*/a\n",
)
