"""Gathers the table of triggers, from which the reader, the schema, the notes and the docs follow.

A trigger `x` is three files: its entry `x.py` here, its adapter templates/snippets/triggers/x.js, and its
imitation site_src/rehearsal/vendors/triggers/x.js. One with no browser code is its entry alone.
No vendor was tried on a live account; `evidence` says what each adapter rests on.
"""

from typing import get_args

from pixelplan.catalog.entries import entries_in
from pixelplan.catalog.triggers.kind import Group, TriggerKind

TRIGGERS: dict[str, TriggerKind] = entries_in(__name__, get_args(Group))
