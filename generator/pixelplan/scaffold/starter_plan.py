"""The commented plan from which a new client starts."""

import json
import re
import secrets
from collections.abc import Collection
from itertools import count
from pathlib import Path
from string import Template

from pixelplan import resources
from pixelplan.plan.model import PLACEHOLDER_PIXEL
from pixelplan.plan.slug import slugify

_INHERITABLE = ("consent", "owner", "currency", "publish", "personal_data_in_url")


def starter_plan(root: Path, client: str, pixels_in_use: Collection[str], inherited: Collection[str]) -> str:
    """A key that the agency's defaults supply is left as a comment, so that the default holds."""
    template = resources.files_under(root, "templates", "starter")["plan.yaml"]
    slug = slugify(client, 40)
    pixels = (f"{PLACEHOLDER_PIXEL}{number:04}" for number in count(1))
    text = Template(template.read_text("utf-8-sig", "replace")).safe_substitute(
        client=json.dumps(client, ensure_ascii=False),
        path=f"{slug}-{secrets.token_hex(12)}",
        pixel=next(pixel for pixel in pixels if pixel not in pixels_in_use),
        host=f"{slug}.example",
    )
    for key in _INHERITABLE:
        if key in inherited:
            text = re.sub(rf"^(?={key}:)", "# ", text, flags=re.MULTILINE)
    return text
