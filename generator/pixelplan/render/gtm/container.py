"""Writes gtm.json, in the shape of Tag Manager's own exports. An import replaces every id in it."""

from pixelplan.plan.model import Plan
from pixelplan.render.escape.gtm import event_condition
from pixelplan.render.escape.literals import json_literal
from pixelplan.render.gtm.tags import (
    FOLDER,
    GATE,
    PUSH_NUMBER,
    THIS_PUSH,
    Tag,
    tag_html,
    tags,
    this_push_script,
)
from pixelplan.render.templates import Templates

Entry = dict[str, object]

_ALL_PAGES = "2147479553"  # A built-in trigger, the same in every container.
_HOME = {"accountId": "1", "containerId": "1"}
_PATH = "accounts/1/containers/1"
_FOLDER_ID = "1"


def container_file(plan: Plan, templates: Templates) -> bytes:
    # Tags, triggers and variables draw their ids from one sequence, as they do in a real container.
    ids = map(str, range(2, 1_000_000))
    tag_entries, triggers = [], []
    for tag in tags(plan):
        own = [
            _trigger(next(ids), f"{tag.name} {number}" if len(tag.pushes) > 1 else tag.name, push)
            for number, push in enumerate(tag.pushes, start=1)
        ]
        firing = [str(trigger["triggerId"]) for trigger in own] or [_ALL_PAGES]
        tag_entries.append(_tag(next(ids), tag, tag_html(plan, tag, templates), firing))
        triggers += own
    variables = [_push_number(next(ids)), _this_push(next(ids), templates)] if triggers else []
    version = {
        "path": f"{_PATH}/versions/0",
        **_HOME,
        "containerVersionId": "0",
        "container": {
            "path": _PATH,
            **_HOME,
            "name": FOLDER,
            "publicId": "GTM-0000000",
            "usageContext": ["WEB"],
        },
        "tag": tag_entries,
        **({"trigger": triggers, "variable": variables} if triggers else {}),
        "folder": [{**_HOME, "folderId": _FOLDER_ID, "name": FOLDER}],
    }
    export = {"exportFormatVersion": 2, "exportTime": "2000-01-01 00:00:00", "containerVersion": version}
    return (json_literal(export, indent=2) + "\n").encode()


def _entry(kind: str, number: str, name: str, **fields: object) -> Entry:
    return {**_HOME, f"{kind}Id": number, "name": name, **fields, "parentFolderId": _FOLDER_ID}


def _parameter(key: str, value: str, kind: str = "TEMPLATE") -> Entry:
    return {"type": kind, "key": key, "value": value}


def _tag(number: str, tag: Tag, html: str, firing: list[str]) -> Entry:
    return _entry(
        "tag",
        number,
        tag.name,
        type="html",
        parameter=[_parameter("html", html), _parameter("supportDocumentWrite", "false", "BOOLEAN")],
        firingTriggerId=firing,
        **({} if tag.role == "gate" else {"setupTag": [{"tagName": GATE}]}),
        tagFiringOption="ONCE_PER_EVENT" if tag.pushes else "ONCE_PER_LOAD",
        monitoringMetadata={"type": "MAP"},
        # A tag that Tag Manager holds back is not fired when consent arrives. The wrapper does the checking.
        consentSettings={"consentStatus": "NOT_NEEDED"},
    )


def _trigger(number: str, name: str, push: str) -> Entry:
    comparison, operand = event_condition(push)
    operands = [_parameter("arg0", "{{_event}}"), _parameter("arg1", operand)]
    condition = {"type": comparison, "parameter": operands}
    return _entry("trigger", number, name, type="CUSTOM_EVENT", customEventFilter=[condition])


def _push_number(number: str) -> Entry:
    settings = [
        _parameter("dataLayerVersion", "2", "INTEGER"),
        _parameter("setDefaultValue", "false", "BOOLEAN"),
        _parameter("name", "gtm.uniqueEventId"),
    ]
    return _entry("variable", number, PUSH_NUMBER, type="v", parameter=settings, formatValue={})


def _this_push(number: str, templates: Templates) -> Entry:
    script = _parameter("javascript", this_push_script(templates))
    return _entry("variable", number, THIS_PUSH, type="jsm", parameter=[script], formatValue={})
