"""Gathers the table of consent platforms.

A platform `x` is three files: its entry `x.py` here, its adapter templates/snippets/consent/x.js, and its
imitation site_src/rehearsal/vendors/consent/x.js.
No hosted one was tried on a live account; `evidence` says what each adapter rests on.
"""

from typing import get_args

from pixelplan.catalog.entries import entries_in
from pixelplan.catalog.platforms.kind import ConsentPlatform, Group

PLATFORMS: dict[str, ConsentPlatform] = entries_in(__name__, get_args(Group))
