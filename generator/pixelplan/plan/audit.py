"""Defines what a plan tells `pixelplan audit`. None of it reaches the pasted code or a client's pages."""

from typing import Literal

from pixelplan.plan.fields import Frozen, Texts

Verb = Literal["fill", "select", "check", "click"]


class SiteAudit(Frozen):
    pages: Texts = ()
    """Further pages to visit. Each starts with one `/`, and keeps its case, query and fragment."""
    accept: str | None = None
    """A selector for the banner's button, as is the next."""
    refuse: str | None = None
    opt_out: bool = False
    """The site means to count visitors until they refuse."""


class Step(Frozen):
    verb: Verb
    selector: str
    text: str | None = None
    """What to type or to choose. Only `fill` and `select` have it."""


class ActionAudit(Frozen):
    page: str | None = None
    """Where the action lives, spelt like one of `SiteAudit.pages`."""
    steps: tuple[Step, ...] = ()
