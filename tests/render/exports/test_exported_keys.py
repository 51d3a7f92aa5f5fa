"""How conditions, paths into data, matching, the mirror and statuses appear in plan.json and the sheets."""

import csv
import io
import json

import pytest
from openpyxl import load_workbook

from render.plans_under_test import AWKWARD


@pytest.fixture(scope="module")
def document(installer_clients):
    return json.loads((installer_clients / "installer/downloads/plan.json").read_bytes())


@pytest.fixture(scope="module")
def events(document):
    return {event["key"]: event for event in document["events"]}


def csv_table(file):
    return list(csv.reader(io.StringIO(file.read_bytes().decode("utf-8-sig"))))


@pytest.fixture(scope="module", params=["csv", "xlsx"])
def rows(request, installer_clients):
    file = installer_clients / f"installer/downloads/plan.{request.param}"
    headings, *rows = csv_table(file) if request.param == "csv" else load_workbook(file).active.values
    return {row[1]: {name: cell or "" for name, cell in zip(headings, row, strict=True)} for row in rows}


def test_the_json_holds_the_plans_settings(document):
    assert (document["format"], document["hash_routes"]) == (1, True)
    assert document["mirror"] == {"to": "gtag", "ga4": "G-EXAMPLE123"}


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("quote", ("live", True, True, True, True)),
        ("order", ("live", True, True, True, False)),
        ("newsletter", ("live", False, False, False, True)),
        ("search", ("live", False, False, False, False)),
        ("referral", ("planned", False, False, False, False)),
        ("form", ("paused", False, False, False, False)),
        ("lost", ("blocked", False, False, False, False)),
    ],
)
def test_the_json_says_who_gets_an_action(events, key, expected):
    row = events[key]
    assert (row["status"], row["sent"], row["browser"], bool(row["server"]), row["mirrored"]) == expected


def test_the_json_holds_a_triggers_options(events):
    code, push = events["quote"]["triggers"]
    assert (code["where"], code["coming_from"], code["gtag"]) == ({}, [], False)
    assert (push["where"], push["gtag"]) == ({"form.id": ["quote", "=1+1", AWKWARD]}, True)
    (page,) = events["booked"]["triggers"]
    assert page["arguments"] == ["/booked"]
    assert page["coming_from"] == [
        {"kind": "path", "pattern": "/book"},
        {"kind": "host", "pattern": "pay.example"},
    ]


def test_the_json_says_where_values_come_from(events):
    quote, order = events["quote"], events["order"]
    assert quote["estimate"] == {"value": None, "basis": "Margin times close rate", "from": "lead.margin"}
    paths = {name: parameter["from"] for name, parameter in quote["parameters"].items()}
    assert paths == {"system": "form.system", "value": "lead.margin", "currency": None}
    assert (quote["currency_from"], order["currency_from"]) == (None, "shop.currency")
    assert (quote["server"]["from"], quote["google_ads"]) == ("lead.reference", "AW-100000001/ExampleLabel1")
    assert events["click"]["parameters"]["target"]["from_page"] == "link_url"
    assert events["newsletter"]["parameters"]["topic"]["one_of"] == ["solar", "heat"]


def test_the_json_lists_the_matched_details(events):
    from_code = {"from": None, "field": None}
    assert events["order"]["match"] is None
    assert events["quote"]["match"] == {
        "details": {
            **dict.fromkeys(("email", "zip", "external_id"), from_code),
            "phone": {"from": None, "field": "#phone"},
            "city": {"from": "lead.city", "field": None},
        },
        "calling_code": "44",
    }


USUAL_COLUMNS = (
    "Action,Key,Role,Sent as,Route,Counts when,Signal,Must not count,Does not prove,Confirmed by,Owner,"
    "Follows,Value,Parameters,Event ID,Own business rule,Client,Pixel"
)


def test_further_columns_come_last_and_only_where_they_are_filled(rows, installer_clients):
    assert ",".join(rows["quote"]) == (
        f"{USUAL_COLUMNS},Name in GA4,Name in =Matomo,"
        "Status,Other tools,Google Ads conversion,Shared with Meta,Details read from,Page addresses"
    )
    assert ",".join(csv_table(installer_clients / "plain-pages/downloads/plan.csv")[0]) == USUAL_COLUMNS


@pytest.mark.parametrize(
    ("key", "column", "text"),
    [
        ("quote", "Status", "Live"),
        ("lost", "Status", "Blocked by Meta"),
        ("lost", "Route", "Not sent"),
        ("quote", "Signal", "through gtag, where form.id is “quote”"),
        ("booked", "Signal", "coming from /book or pay.example"),
        ("quote", "Parameters", "system: panels or battery (read from form.system)"),
        ("click", "Parameters", "page: the page's path"),
        ("quote", "Value", "An estimate that varies, and not revenue"),
        ("quote", "Value", "read from lead.margin"),
        ("order", "Value", "currency: read from shop.currency, or else GBP"),
        ("quote", "Event ID", "The request's reference (read from lead.reference)"),
        ("quote", "Shared with Meta", "email address, phone number"),
        ("quote", "Details read from", "phone: the field #phone"),
        ("quote", "Details read from", "city: lead.city"),
        ("quote", "Google Ads conversion", "AW-100000001/ExampleLabel1"),
        ("newsletter", "Other tools", "GA4 (sign_up). This plan's code announces it"),
        ("newsletter", "Parameters", "topic: solar or heat"),
        ("booked", "Page addresses", "/app/#/thanks is /app/thanks"),
    ],
)
def test_the_sheets_say_it_in_words(rows, key, column, text):
    assert text in rows[key][column]


def test_no_path_or_tool_becomes_a_formula(installer_clients):
    folder = installer_clients / "installer/downloads"
    cells = [cell for row in csv_table(folder / "plan.csv") for cell in row]
    assert "'@order.id" in cells
    assert any(cell.startswith("'=Matomo (Search)") for cell in cells)
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    sheet = load_workbook(folder / "plan.xlsx").active
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}
