"""Defines the base class and the value types that the models share."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


Texts = tuple[str, ...]
Number = int | float
