"""Defines the model of `match`: the details of a person that go to Meta, hashed, with one event."""

from pixelplan.plan.fields import Frozen

META_KEYS = {
    "email": "em",
    "phone": "ph",
    "first_name": "fn",
    "last_name": "ln",
    "zip": "zp",
    "city": "ct",
    "state": "st",
    "country": "country",
    "external_id": "external_id",
}
"""Meta's name for each detail."""


class MatchSource(Frozen):
    """Says where the browser finds one detail. With neither field, the site hands it to `track`."""

    path: str | None = None
    field: str | None = None
    """The selector of a form's field."""

    @property
    def from_code(self) -> bool:
        return self.path is None and self.field is None


class Match(Frozen):
    email: MatchSource | None = None
    phone: MatchSource | None = None
    first_name: MatchSource | None = None
    last_name: MatchSource | None = None
    zip: MatchSource | None = None
    city: MatchSource | None = None
    state: MatchSource | None = None
    country: MatchSource | None = None
    external_id: MatchSource | None = None
    calling_code: str | None = None
    """Digits alone, for phone numbers that are typed without their country's."""

    @property
    def details(self) -> dict[str, MatchSource]:
        """Lists the details that the plan declares."""
        return {name: source for name in META_KEYS if (source := getattr(self, name))}
