"""Lists an action's paths into the site's data, and tells what the value at a path is called."""

import re
from collections.abc import Iterator

from pixelplan.diagnostics.suggest import squash
from pixelplan.plan.event import Event

_WRAPPER = re.compile(r"(?:data|info|details|fields|profile|address)$")
_SAYS_LITTLE = ("name", "id", "type", "kind", "code", "value", "amount", "total", "label", "level")


def paths_read(event: Event) -> Iterator[tuple[tuple[str, ...], str]]:
    """Lists each `from` and `currency_from` outside `match`, with the keys that lead to it."""
    readers = {("params", name): param for name, param in event.params.items()}
    others = (("value",), event.value), (("estimate",), event.estimate), (("server",), event.server)
    for at, reader in (*readers.items(), *others):
        if reader and reader.path:
            yield (*at, "from"), reader.path
    if event.value and event.value.currency_path:
        yield ("value", "currency_from"), event.value.currency_path


def last_name(path: str) -> str:
    """Gives the last step that is no index: `email` for `users.0.email`."""
    return "".join(_names(path)[-1:])


def with_owner(path: str) -> str:
    """Joins the last name to whose it is: `user_zip` for `user_data.address.zip`, but `form_name`."""
    *above, last = _names(path) or [""]
    owners = [owner for name in above if (owner := _WRAPPER.sub("", squash(name)))]
    return "_".join([*(owners or above)[-1:], last])


def subject_of(path: str) -> str:
    """Names what the value is about: `branch` for `patient.branch`, but `loan_amount` for `loan.amount`."""
    return with_owner(path) if last_name(path).lower() in _SAYS_LITTLE else last_name(path)


def _names(path: str) -> list[str]:
    return [step for step in path.split(".") if step != "*" and not step.isdigit()]
