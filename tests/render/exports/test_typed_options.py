"""What pixel.d.ts makes of `match`, `from`, `from_page`, varying estimates, the mirror and statuses."""

import re
import subprocess

import pytest

from render.exports.compiler import compile_errors
from support.pages import code_on_page, text_on_page


def quote(params="system: 'panels', value: 5", options=""):
    return f"pixelplan.track('quote', {{ {params} }}, {{ eventID: 'a', {options} }})"


ACCEPTED = [
    quote(),
    quote("system: 'panels', value: 5, currency: 'EUR'"),
    quote(options="match: { email: 'a', zip: 'N1', external_id: 7 }, done() {}"),
    quote(options="match: { email: null, zip: undefined }"),
    "pixelplan.track('brochure')",
    "pixelplan.track('newsletter', { topic: 'heat' })",
]
REJECTED = {
    "an undeclared detail": quote(options="match: { email: 'a', last_name: 'b' }"),
    "a detail from a field": quote(options="match: { email: 'a', phone: 'b' }"),
    "a detail from a path": quote(options="match: { city: 'a' }"),
    "the calling code": quote(options="match: { calling_code: '44' }"),
    "a postal code as a number": quote(options="match: { zip: 2134 }"),
    "details for an action with none": "pixelplan.track('brochure', {}, { match: { email: 'a' } })",
    "details beside an id": "pixelplan.track('click', {}, { eventID: 'a', match: { email: 'a' } })",
    "details among the parameters": quote("system: 'panels', value: 5, email: 'a'"),
    "details in place of the id": "pixelplan.track('quote', { system: 'panels', value: 5 }, { match: {} })",
    "no estimate": quote("system: 'panels'"),
    "a path in place of the name": quote("form: { system: 'panels' }, value: 5"),
    "a fact about the page": "pixelplan.track('brochure', { page: '/' })",
    "a mirrored row's wrong choice": "pixelplan.track('newsletter', { topic: 'wind' })",
    "a row that no tool gets from us": "pixelplan.track('search')",
    "a row that is not live": "pixelplan.track('referral', {}, { eventID: 'a' })",
}


@pytest.fixture(scope="module")
def errors(installer_clients, tmp_path_factory):
    site = installer_clients / "installer"
    sources = {
        "accepted.ts": ";\n".join(ACCEPTED),
        "rejected.ts": ";\n".join(REJECTED.values()),
        "submit.ts": code_on_page(site / "install.html", "typed-call"),
    }
    return compile_errors(tmp_path_factory.mktemp("types"), site, sources)


def test_right_calls_and_the_recipe_compile(errors):
    assert {place: message for place, message in errors.items() if place[0] != "rejected.ts"} == {}


@pytest.mark.parametrize("mistake", REJECTED)
def test_a_wrong_call_is_rejected(errors, mistake):
    assert ("rejected.ts", list(REJECTED).index(mistake) + 1) in errors


def test_the_recipe_passes_the_details_that_code_gives(installer_clients):
    handler = code_on_page(installer_clients / "installer/install.html", "typed-call")
    assert " ".join(handler.partition("const match = ")[2].split()) == (
        "{ email: form.get('email')?.toString(), zip: form.get('zip')?.toString(), "
        "external_id: saved.personId, }; "
        "window.pixelplan.track('quote', saved.params, { eventID: saved.id, match }); }"
    )


def test_the_layouts_stub_keeps_the_details_of_an_early_call(installer_clients):
    layout = code_on_page(installer_clients / "installer/install.html", "next-layout")
    stub = re.search("^const stub = .*", layout, re.MULTILINE)[0]
    call = "pixelplan.track('quote', {}, { match: { email: 'a' } })"
    script = f"window = globalThis; location = {{}}; {stub} eval(stub); {call}; pixelplan.q[0].match.email"
    assert subprocess.check_output(["node", "--print", script], text=True) == "a\n"


def test_hash_routes_need_no_advice_about_page_views(installer_clients):
    advice = "ask for single_page_app"
    assert advice in text_on_page(installer_clients / "plain-pages/install.html")
    assert advice not in text_on_page(installer_clients / "installer/install.html")
