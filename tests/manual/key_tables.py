"""Writes the manual's tables of keys from the reader's own descriptions."""

from pixelplan.reader.keys.agency import AGENCY
from pixelplan.reader.keys.events import EVENT
from pixelplan.reader.keys.plans import PLAN

_OUTCOMES = {"lapse": "Yes", "remark": "No, but the change is noted", "nothing": "No"}


def key_tables():
    plan_keys = [(path, key) for path, key in PLAN.keys_inside if not path.startswith("events.")]
    agency_rows = [(f"`{name}`", _meaning(name, key)) for name, key in AGENCY.keys.items()]
    return {
        "plan keys": _with_lapses(plan_keys),
        "event keys": _with_lapses(EVENT.keys_inside),
        "agency keys": _table(("Key", "Meaning"), agency_rows),
    }


def _with_lapses(keys):
    rows = {}
    for path, key in keys:
        meaning = _meaning(path, key)
        if path in rows and rows[path][1] != meaning:  # Each trigger describes its own `id`.
            meaning = "What it takes depends on the trigger."
        rows[path] = (f"`{path}`", meaning, _lapse(key.lapse))
    return _table(("Key", "Meaning", "A change lapses an approval"), rows.values())


def _meaning(path, key):
    if not key.required:
        return key.description
    holder = path.rpartition(".")[0]
    mark = f"**Required** if `{holder}` has keys." if holder else "**Required.**"
    return f"{mark} {key.description}"


def _lapse(lapse):
    return _OUTCOMES[lapse.outcome] + (f" if {lapse.only_if}" if lapse.only_if else "")


def _table(heads, rows):
    head, *body = (f"| {' | '.join(cells)} |\n" for cells in (heads, *rows))
    return f"{head}{'|---' * len(heads)}|\n{''.join(body)}"
