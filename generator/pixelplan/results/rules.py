"""Defines the rules on files of recorded checks. They stop `--record` and fail `status`, but no build."""

from pixelplan.diagnostics.rule import Rule

_EXAMPLE = """\
# In plans/checks/shop.yaml:
format: 1
checks:
- date: '2026-03-02'
  by: verify
  site: live
  consent: granted
  result: passed
  planned_fingerprint: 5d41402abc4b
client: shop
pixel: '1000000000000009'
"""

DAMAGED_CHECKS = Rule(
    "damaged-checks",
    "error",
    "format",
    "A file of recorded checks is damaged",
    reason="The file may hold a failure that nobody has mended, so pixelplan neither guesses at it nor "
    "writes over it. Reformatting the file is harmless.",
    bad=_EXAMPLE.replace("result: passed", "result: fine"),
    good=_EXAMPLE,
)
NEWER_CHECKS = Rule(
    "newer-checks",
    "error",
    "format",
    "A file of recorded checks needs a newer pixelplan",
    reason="The file has a later format. Reading only a part could show a failing client as passing, so the "
    "file is left as it is.",
    bad=_EXAMPLE.replace("format: 1", "format: 99"),
    good=_EXAMPLE,
)

CHECK_FILE_RULES = (DAMAGED_CHECKS, NEWER_CHECKS)
