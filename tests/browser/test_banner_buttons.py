"""The catalogue's buttons and calls answer the real banners that npm has."""

import pytest
from playwright.sync_api import Error

from browser.banners import BANNERS, slug_of
from pixelplan.catalog.platforms import PLATFORMS
from support.projects import NODE_MODULES

BUTTONS = {name: platform.buttons for name, platform in PLATFORMS.items() if platform.buttons}
REAL = ["klaro", "cookieconsent", "tarteaucitron"]
GENERIC = """<div id="cookie-banner" class="cookie-notice"><button id="accept" class="accept">Accept</button>
  <button class="decline" data-action-type="deny" data-role="necessary">Go on without</button></div>"""


def open_banner(visit, pasted, name):
    banner = BANNERS[f"real_{name}"](visit, f"real_{name}")
    visit.open(pasted.install(slug_of(name)), banner.markup())
    banner.started()
    if name == "cookieconsent":  # Only its style sheet hides it after an answer.
        visit.page.add_style_tag(path=NODE_MODULES / "vanilla-cookieconsent/dist/cookieconsent.css")


def is_granted(visit):
    return visit.value("pixelplan.status().consent") == "granted"


def shown(visit, selectors):
    return [each for each in selectors if visit.page.locator(f"{each} >> visible=true").count()]


def test_only_signals_and_a_site_that_asks_no_one_have_no_buttons():
    assert set(PLATFORMS) - set(BUTTONS) == {"none", "google_consent_mode", "tcf", "gpp"}
    for buttons in BUTTONS.values():
        assert (buttons.accept and buttons.refuse) or (buttons.accept_call and buttons.refuse_call)


@pytest.mark.parametrize("yes", [True, False])
@pytest.mark.parametrize("name", REAL)
def test_a_button_gives_its_answer_and_no_other_platforms_selector_matches(visit, pasted, name, yes):
    open_banner(visit, pasted, name)
    selectors = BUTTONS[name].accept if yes else BUTTONS[name].refuse
    visit.until(lambda: shown(visit, selectors))
    assert [other for other, its in BUTTONS.items() if shown(visit, its.accept + its.refuse)] == [name]

    def answered():  # tarteaucitron wires its buttons some time after it shows them.
        for selector in shown(visit, selectors)[:1]:
            visit.page.dispatch_event(selector, "click")
        return not shown(visit, selectors)

    visit.until(answered)
    visit.until(lambda: is_granted(visit) is yes)


@pytest.mark.parametrize("name", [*REAL, "manual"])
def test_the_calls_give_their_answers(visit, pasted, name):
    if name == "manual":
        visit.open(pasted.install(slug_of(name)))
    else:
        open_banner(visit, pasted, name)
    visit.run(BUTTONS[name].accept_call)
    visit.until(lambda: is_granted(visit))
    visit.run(BUTTONS[name].refuse_call)
    visit.until(lambda: not is_granted(visit))


def test_without_its_platform_no_selector_matches_and_every_call_throws(visit):
    visit.open(body=GENERIC)
    for buttons in BUTTONS.values():
        assert shown(visit, buttons.accept + buttons.refuse) == []
        for call in filter(None, (buttons.accept_call, buttons.refuse_call)):
            with pytest.raises(Error, match="ReferenceError"):
                visit.run(call)


def test_a_scoped_selector_reaches_into_a_shadow_root(visit):
    inside = '<button id="accept">Yes</button><button data-action-type="deny">No</button>'
    visit.open(
        body=f'<aside id="usercentrics-cmp-ui"><template shadowrootmode="open">{inside}</template></aside>'
    )
    assert shown(visit, BUTTONS["usercentrics"].accept)
    assert shown(visit, BUTTONS["usercentrics"].refuse)
