"""Checks a hit's parameters against those that the plan declares."""

import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from difflib import get_close_matches

from pixelplan.catalog.currencies import ISO_4217
from pixelplan.plan.event import Param
from pixelplan.plan.personal_data import is_private_text
from pixelplan.verify.faults import Problem, RecordingRule
from pixelplan.verify.masking import masked
from pixelplan.verify.visit import MetaRequest

MISSING_PARAMETER = RecordingRule(
    "missing-parameter",
    "error",
    "advice",
    "A hit lacks a parameter",
    reason="A parameter that the plan does not mark as optional is absent or empty, so reports that rest on "
    "it have gaps. Meta itself requires only the `value` and `currency` of a Purchase. A link's text or "
    "address may be absent, since one that holds personal data must be left out.",
    fix="Send it, or change the plan.",
    bad="page /\nhit PageView\nhit Purchase cd[currency]=USD eid=A17\n",
    good="page /\nhit PageView\nhit Purchase cd[value]=49.90 cd[currency]=USD eid=A17\n",
)
UNDECLARED_PARAMETER = RecordingRule(
    "undeclared-parameter",
    "error",
    "advice",
    "A hit has a parameter that the plan lacks",
    reason="The plan does not declare this parameter, so Meta receives something that the client has not "
    "signed off.",
    fix="Stop sending it, or declare it under params.",
    bad="page /\nhit PageView\nhit Lead cd[user_role]=guest\n",
    good="page /\nhit PageView\nhit Lead\n",
)
MALFORMED_PARAMETER = RecordingRule(
    "malformed-parameter",
    "error",
    "advice",
    "A parameter has the wrong type or value",
    reason="A parameter has the wrong type, or a value that the plan does not allow. Beside a value or an "
    "estimate that is given at run time, any ISO 4217 currency is right. With `from_page`, a path must be "
    "the page's, and a link's address must have no query.",
    fix="Send it as the action's page shows.",
    bad="page /\nhit PageView\nhit Purchase cd[value]=49,90 cd[currency]=EUR eid=A17\n",
    good="page /\nhit PageView\nhit Purchase cd[value]=49.90 cd[currency]=EUR eid=A17\n",
)

_NUMBER = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")
_SHORT_AMOUNT = re.compile(r"[^\w\s]? ?[0-9.,]{1,9} ?([^\w\s]|[A-Z]{3})?|NaN|true|false|undefined|null")
_KINDS = {"number": "a plain number", "boolean": "true or false", "list": "a list", "text": "a text"}
# Meta's list differs from pixel to pixel: some keep `content_name` too. These are on every list.
_KEPT_WHEN_RESTRICTED = frozenset((
    "content_ids", "content_type", "contents", "currency", "delivery_category", "num_items", "order_id",
    "predicted_ltv", "value",
))  # fmt: skip


def may_be_deleted(name: str, hit: MetaRequest) -> bool:
    """Says whether the site may have given this parameter, and Meta's library taken it out."""
    return hit.is_restricted and name not in hit.params and name not in _KEPT_WHEN_RESTRICTED


def parameter_problems(declared: Mapping[str, Param], sent: Mapping[str, str]) -> Iterator[Problem]:
    """Yields each rule that the parameters break, with words that follow the event's name."""
    for name, param in declared.items():
        if name not in sent or not (sent[name] or param.fixed):
            # What comes from the page may be private or empty. `pages` judges a missing path.
            if not param.optional and not param.from_page:
                yield MISSING_PARAMETER, f"lacks the parameter {name}"
        elif name == "currency" and not declared["value"].fixed:
            if sent[name].upper() not in ISO_4217:
                shown = _shown(param, sent[name])
                yield MALFORMED_PARAMETER, f"has {shown} as currency, which is no ISO 4217 code"
        elif not fits(name, param, sent[name]):
            shown = _shown(param, sent[name])
            yield MALFORMED_PARAMETER, f"has {shown} as {name}, where the plan wants {_wanted(name, param)}"
    for name in sent:
        if name not in declared:
            hint = (
                ": an id does not belong among the parameters" if re.fullmatch(r"(?i)event_?id", name) else ""
            )
            yield UNDECLARED_PARAMETER, f"has the undeclared parameter {masked(name)}{hint}"


def fits(name: str, param: Param, sent: str) -> bool:
    if param.value is not None:
        return _equal(name, param, sent)
    if param.one_of:
        return sent in param.one_of
    if param.from_page == "link_url" and "?" in sent:
        return False
    if param.type == "number":
        return bool(_NUMBER.fullmatch(sent)) and not (name == "value" and sent.startswith("-"))
    if param.type == "boolean":
        return sent in ("true", "false")
    if param.type == "list":
        return _items(sent) is not None
    return sent not in ("undefined", "[object Object]")


def may_be_sent(name: str, param: Param, sent: str) -> bool:
    """Says whether the browser code lets this value through."""
    if not fits(name, param, sent):
        return False
    if param.fixed or param.one_of or param.type in ("number", "boolean"):
        return True
    texts = _items(sent) if param.type == "list" else [sent]
    return not any(is_private_text(name, text) for text in texts or ())


def _equal(name: str, param: Param, sent: str) -> bool:
    if isinstance(param.value, bool):
        return sent == str(param.value).lower()
    if isinstance(param.value, int | float):
        return bool(_NUMBER.fullmatch(sent)) and Decimal(sent) == Decimal(str(param.value))
    if isinstance(param.value, tuple):
        return sorted(_items(sent) or ()) == sorted(param.value)
    return (sent.upper() if name == "currency" else sent) == param.value


def _items(sent: str) -> list[str] | None:
    try:
        items = json.loads(sent)
    except (ValueError, RecursionError):
        return None
    return [str(item) for item in items] if isinstance(items, list) else None


def _wanted(name: str, param: Param) -> str:
    if param.value is not None:
        return json.dumps(param.value, ensure_ascii=False)
    if param.one_of:
        return " or ".join(json.dumps(choice, ensure_ascii=False) for choice in param.one_of)
    if param.from_page == "link_url":
        return "a link's address without its query"
    return "an amount such as 1234.50" if name == "value" else _KINDS[param.type]


def _shown(param: Param, sent: str) -> str:
    """Quotes a value only if it is an amount, a currency or a near miss. Any other may be somebody's name."""
    planned = [text.lower() for text in (param.value, *param.one_of) if isinstance(text, str)]
    near_miss = get_close_matches(sent.lower()[:100], planned, cutoff=0.8)
    harmless = near_miss or _SHORT_AMOUNT.fullmatch(sent) or re.fullmatch(r"[A-Z]{3}|\W", sent)
    return f'"{masked(sent)}"' if harmless else "another value"
