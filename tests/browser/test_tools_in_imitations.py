"""`tools_in` finds the imitations that build their vendor's markup, and nothing in our own code."""

import pytest

from browser.plans import argument_of
from browser.test_trigger_table import start, succeed
from pixelplan.audit.page_tools import plain_forms_in, tools_in
from pixelplan.catalog.triggers import TRIGGERS

WITH_ID = ["divi", "elementor", "forminator", "gravity_forms", "squarespace_form", "webflow", "wpforms"]
WITHOUT_ID = ["contact_form_7", "fluent_forms", "unbounce"]


@pytest.mark.parametrize("name", WITH_ID + WITHOUT_ID)
def test_an_imitations_form_is_found(visit, pasted, name):
    start(visit, pasted, name)
    succeed(visit)
    (found,) = tools_in(visit.page.content())
    assert found.trigger == name
    assert found.ids[:1] == ((TRIGGERS[name].as_signalled(argument_of(name)),) if name in WITH_ID else ())


def test_the_block_with_every_adapter_shows_no_tool(pasted):
    block = pasted.install("triggers")
    assert "wpcf7mailsent" in block
    assert "calendly.com" in block
    assert (tools_in(block), plain_forms_in(block)) == ([], [])
