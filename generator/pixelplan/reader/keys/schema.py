"""Writes the JSON Schemas for editors.

They describe the clean spelling. The reader understands more, and checks more.
"""

import json
from collections.abc import Collection

from pixelplan.reader.keys.agency import AGENCY
from pixelplan.reader.keys.params import PARAMETER
from pixelplan.reader.keys.plans import PLAN
from pixelplan.reader.keys.shape import Schema
from pixelplan.reader.keys.triggers import TRIGGER

PLAN_SCHEMA_FILE = "_plan.schema.json"
AGENCY_SCHEMA_FILE = "_agency.schema.json"


def plan_schema(inherited: Collection[str] = ()) -> str:
    """Writes a plan's schema. A key that clients inherit from the agency's defaults is not required."""
    schema = PLAN.schema
    required = [key for key in schema["required"] if key not in inherited]
    return _document("A client's event plan for pixelplan", {**schema, "required": required})


def agency_schema() -> str:
    return _document("An agency's settings for pixelplan", AGENCY.schema)


def _document(title: str, schema: Schema) -> str:
    # Draft 7 is the newest that the common YAML language server knows in full.
    whole = {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **schema}
    return json.dumps({**whole, "definitions": {"trigger": TRIGGER, "parameter": PARAMETER}}, indent=2) + "\n"
