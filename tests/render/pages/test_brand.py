import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from pixelplan.render.pages.colours import colours_for, contrast
from support.projects import build, plan, write_project

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>{}</title></svg>'


def test_contrast_agrees_with_known_values():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@settings(derandomize=True, deadline=None)
@given(st.binary(min_size=3, max_size=3))
def test_any_brand_colour_gives_readable_text(channels):
    colours = colours_for("#" + channels.hex())
    assert contrast(colours.on_brand, colours.brand) >= 4.5
    assert contrast(colours.link_on_light, "#f6f7f9") >= 4.5
    assert contrast(colours.link_on_dark, "#262a34") >= 4.5


def test_a_client_has_its_own_brand_or_else_the_agencys(tmp_path, web):
    plans = {
        "_agency": {"brand": {"logo": "agency.svg", "colour": "#14532d", "logo_background": "#010203"}},
        "own": plan(brand={"logo": "own.svg", "colour": "#ffdd00"}),
        "plain": plan(pixel="1000000000000008"),
        "pale": plan(pixel="1000000000000007", brand={"logo": "own.svg", "logo_background": "#040506"}),
    }
    write_project(tmp_path, plans)
    for name in ("agency", "own"):
        (tmp_path / "plans" / f"{name}.svg").write_text(LOGO.format(name))
    site = build(tmp_path)

    for folder, logo, colour in [
        ("clients/own", "own", "#ffdd00"),
        ("clients/plain", "agency", "#14532d"),
        (".", "agency", "#14532d"),
    ]:
        assert (site / folder / "assets/logo.svg").read_text() == LOGO.format(logo)
        assert f"--brand: {colour}" in (site / folder / "assets/brand.css").read_text()
        assert 'src="assets/logo.svg"' in (site / folder / "index.html").read_text()

    web.serve_folder("https://agency.example/", site)
    page = web.context.new_page()
    for client, ground in {"own": "255, 255, 255", "plain": "1, 2, 3", "pale": "4, 5, 6"}.items():
        page.goto(f"https://agency.example/clients/{client}/sign-off.html")
        for logo in (".md-header .md-logo img", ".letterhead img"):
            expect(page.locator(logo)).to_have_css("background-color", f"rgb({ground})")
