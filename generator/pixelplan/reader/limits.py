"""Sets how much a plan may hold.

The limits lie far above real use: they keep a wrong file from stalling a build.
"""

FILE_BYTES = 1_000_000
EVENTS = 500
PATHS = 1_000
"""Paths in one file. Rules compare them with each other."""
NESTING = 20
VALUES = 50_000
"""Keys and values in one file, with every alias expanded."""
TEXT_CHARACTERS = 20_000
LOGO_BYTES = 2_000_000
FINDINGS = 2_000
"""Reading a file stops after this many."""
