"""Reads a record: values under keys that the format fixes, which become one model."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar, cast

from pixelplan.diagnostics.rule import Rule
from pixelplan.diagnostics.suggest import closest, did_you_mean, shown
from pixelplan.plan.fields import Frozen
from pixelplan.reader.format_rules import DUPLICATE_KEY, MISSING_KEY
from pixelplan.reader.keys.containers import below
from pixelplan.reader.keys.lapse import Lapse
from pixelplan.reader.keys.shape import (
    KeysInside,
    Schema,
    Shape,
    T,
    T_co,
    WrongKindError,
    attempt,
    is_blank,
    lost_to_comment,
)
from pixelplan.reader.nodes import Entries, Node, Scalar
from pixelplan.reader.report import Report

UNKNOWN_KEY = Rule(
    "unknown-key",
    "error",
    "format",
    "A key is not part of the format",
    reason="A misspelt key would otherwise do nothing.",
    bad="no_pixels_on: /account/*\n",
    good="no_pixel_on: /account/*\n",
)

_Model = TypeVar("_Model", bound=Frozen)
_ModelFields = ParamSpec("_ModelFields")

_SPELLINGS = {"color": "colour", "honor_gpc": "honour_gpc"}


@dataclass(frozen=True)
class Key(Generic[T_co]):
    """Describes one key of a record. `required` and `optional` make them."""

    shape: Shape[T_co]
    description: str
    """Stands in the manual's tables and in an editor's tooltip."""
    lapse: Lapse | None = None
    """What a change does to an approval. Only the agency's own keys may leave it out."""
    required: bool = False
    written: str | None = None
    """The key's name in a file, where that is not the name of the model's field."""


def required(
    shape: Shape[T], description: str, lapse: Lapse | None = None, *, written: str | None = None
) -> T:
    """Declares to `record_of` a key that must be given.

    Like `dataclasses.field`, it is typed as the value that it stands for, which mypy compares with the field.
    """
    return cast(T, Key(shape, description, lapse, required=True, written=written))


def optional(
    shape: Shape[T], description: str, lapse: Lapse | None = None, *, written: str | None = None
) -> T:
    """Declares to `record_of` a key that may be left out. The model's default then holds."""
    return cast(T, Key(shape, description, lapse, written=written))


@dataclass
class Fields:
    """Holds what was read of one record, by key."""

    values: dict[str, object] = field(default_factory=dict)
    unknown: set[str] = field(default_factory=set)
    """Keys that are there, or should be, but could not be read in full."""
    given: set[str] = field(default_factory=set)
    """The keys that the file names, including those that it sets to `null`."""


@dataclass(frozen=True)
class Record(Generic[_Model]):
    """Reads the keys that the format fixes into a model. `record_of` makes one."""

    what: str
    keys: dict[str, Key[object]]
    model: Callable[..., _Model]
    hints: Mapping[str, str] = field(default_factory=dict)
    """What to do about keys that people try here in vain."""
    field_names: Mapping[str, str] = field(default_factory=dict)
    """The model's field for each key that is written otherwise."""

    def read(self, node: Entries, report: Report) -> Fields:
        fields = Fields()
        for typed, (key, member) in node.entries.items():
            name = _SPELLINGS.get(typed, typed)
            if name not in self.keys:
                self._refuse_key(key, member, fields, report)
            elif name in fields.given:
                lines = " and ".join(str(k.line) for t, (k, _) in node.entries.items() if _same(t, name))
                report.error(key, DUPLICATE_KEY, f"`{name}` is given twice, on lines {lines}.", "Keep one.")
            else:
                self._read_key(name, member, fields, report)
        return fields

    def _read_key(self, name: str, member: Node, fields: Fields, report: Report) -> None:
        known = self.keys[name]
        unset = not known.required and is_blank(member) and not lost_to_comment(member)
        spelt_null = unset and isinstance(member, Scalar) and bool(member.text)
        if unset and not spelt_null and known.shape.may_be_blank:
            return  # As if the line were not there, so that it cannot cancel a default by accident.
        fields.given.add(name)
        if spelt_null:
            return
        failures = report.failures
        value = attempt(known.shape, member, report, name)
        if value is not None:
            fields.values[name] = value
        if value is None or report.failures > failures:
            fields.unknown.add(name)

    def _refuse_key(self, key: Scalar, member: Node, fields: Fields, report: Report) -> None:
        fix = self.hints.get(key.text.lower())
        if isinstance(member, Entries) and {"send", "means"} <= member.entries.keys():
            fix = "This looks like an action. Line it up with the other actions under `events`."
            report.hidden.add(key.text)
        elif fix:
            fields.unknown.update(name for name in self.keys if f"`{name}`" in fix)
        elif meant := closest(key.text, self.keys):
            fields.unknown.add(meant)
        message = f"{shown(key.text)} is not a key of {self.what}."
        report.error(key, UNKNOWN_KEY, message, fix or did_you_mean(key.text, self.keys))

    def require(self, fields: Fields, place: Node, report: Report) -> None:
        """Reports each required key that is missing."""
        for name, key in self.keys.items():
            if key.required and name not in fields.values and name not in fields.unknown:
                fields.unknown.add(name)
                message = f"`{name}` is missing from {self.what}."
                report.error(place, MISSING_KEY, message, f"Add `{name}`. {key.description}")

    def whole(self, node: Node, report: Report) -> _Model | None:
        """Reads the model, if every one of its keys can be read."""
        if not isinstance(node, Entries):
            raise WrongKindError("keys", f"Write it as {{{', '.join(f'{k}: ...' for k in self.keys)}}}.")
        failures = report.failures
        fields = self.read(node, report)
        self.require(fields, node, report)
        if fields.unknown or report.failures > failures:
            return None
        return self.model(**self._by_field(fields))

    def fill(self, fallback: _Model, fields: Fields) -> _Model:
        """Makes the model from the keys that could be read, and takes the rest from `fallback`."""
        return fallback.model_copy(update=self._by_field(fields))

    def _by_field(self, fields: Fields) -> dict[str, object]:
        return {self.field_names.get(name, name): value for name, value in fields.values.items()}

    def only(self, names: Iterable[str]) -> "Record[_Model]":
        """Gives the same record with only these keys."""
        return replace(self, keys={name: self.keys[name] for name in names})

    @property
    def shape(self) -> Shape[_Model]:
        return Shape(
            self.whole, self.schema, may_be_blank=not self.schema["required"], keys_inside=self.keys_inside
        )

    @property
    def keys_inside(self) -> KeysInside:
        """Lists every key, each followed by the keys inside it."""
        return tuple(
            found
            for name, key in self.keys.items()
            for found in ((name, key), *below(name, key.shape.keys_inside))
        )

    @property
    def schema(self) -> Schema:
        described = {
            name: {"description": key.description, **key.shape.schema} for name, key in self.keys.items()
        }
        described |= {other: described[name] for other, name in _SPELLINGS.items() if name in described}
        return {
            "type": "object",
            "properties": described,
            "required": [name for name, key in self.keys.items() if key.required],
            "additionalProperties": False,
        }


def record_of(
    model: Callable[_ModelFields, _Model], what: str, hints: Mapping[str, str] | None = None
) -> Callable[_ModelFields, Record[_Model]]:
    """Declares a model's keys in the form of a call to its constructor, so that mypy checks each of them.

        record_of(Estimate, "`estimate`")(value=required(AMOUNT, ...), basis=required(LINE, ...))

    A plain value in place of a key goes to the model as it is. `what` names the record in messages.
    """

    def declare(*_: _ModelFields.args, **arguments: _ModelFields.kwargs) -> Record[_Model]:
        keys = {name: key for name, key in arguments.items() if isinstance(key, Key)}
        plain: dict[str, Any] = {name: value for name, value in arguments.items() if name not in keys}
        return Record(
            what,
            keys={key.written or name: key for name, key in keys.items()},
            model=partial(model, **plain),
            hints=hints or {},
            field_names={key.written: name for name, key in keys.items() if key.written},
        )

    return declare


def _same(typed: str, name: str) -> bool:
    return _SPELLINGS.get(typed, typed) == name
