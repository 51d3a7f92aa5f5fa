import pytest

from support.typed_plans import clean_plan, findings

PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)


def svg(inner="", attributes="", before=""):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {namespaces} {attributes}>{inner}</svg>".encode()


def test_it_is_looked_for_in_plans_and_then_in_the_project(tmp_path):
    (tmp_path / "plans").mkdir()
    for folder in (tmp_path, tmp_path / "plans"):
        (folder / "a.png").write_bytes(PNG)
        assert clean_plan(tmp_path, "brand: {logo: a.png}").brand.logo == folder / "a.png"


def test_an_ordinary_svg_passes(tmp_path):
    (tmp_path / "a.svg").write_bytes(
        svg(
            '<style>.a{fill:url("#g")}</style><use x:href="#p" fill="url(#g)"/>'
            '<image href="data:image/png;base64,AAAA"/>',
            'xmlns:i="http://www.inkscape.org/namespaces/inkscape" i:export-filename="C:\\logo.png"',
            '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">',
        )
    )
    assert clean_plan(tmp_path, "brand: {logo: a.svg}").brand.logo.name == "a.svg"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.png", b"<html>", "not a PNG"),
        ("a.txt", PNG, "not a PNG"),
        ("a.png", PNG + bytes(2_000_000), "larger"),
        ("a.svg", b"<html/>", "not an SVG"),
        ("a.svg", b"<svg", "not an SVG"),
        ("a.svg", svg("<script>go()</script>"), "script"),
        ("a.svg", svg("<script>go()</script>").decode().encode("utf-16"), "script"),
        ("a.svg", svg(attributes='onload="go()"'), "script"),
        ("a.svg", svg("<foreignObject/>"), "script"),
        ("a.svg", svg('<img xmlns="http://www.w3.org/1999/xhtml"/>'), "script"),
        ("a.svg", svg('<a x:href="java&#115;cript:go()"/>'), "another file"),
        ("a.svg", svg('<a><set attributeName="href" to="javascript:go()"/></a>'), "another file"),
        ("a.svg", svg('<image href="https://cdn.example/a.png"/>'), "another file"),
        ("a.svg", svg('<use href="data:image/svg+xml,x"/>'), "another file"),
        ("a.svg", svg("<style>@im<![CDATA[port]]> 'a.css';</style>"), "style"),
        ("a.svg", svg('<g style="fill:URL( //cdn.example/a)"/>'), "style"),
        ("a.svg", svg('<g style="fill:u\\72l(//cdn.example/a)"/>'), "style"),
        ("a.svg", svg(before='<?xml-stylesheet href="a.css"?>'), "style sheet"),
        ("a.svg", svg(before='<!DOCTYPE svg [<!ENTITY a "b">]>'), "entities"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_more_than_an_image_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    (finding,) = findings(tmp_path, f"brand: {{logo: {name}}}")
    assert (finding.rule, cause in finding.message) == ("bad-logo", True), finding


@pytest.mark.parametrize(
    "typed", ["../../outside.png", "link.png", "{outside}", "gone.png", "x" * 300, "loop"]
)
def test_it_must_be_inside_the_project(tmp_path, typed):
    outside, root = tmp_path / "outside.png", tmp_path / "project"
    outside.write_bytes(PNG)
    root.mkdir()
    (root / "link.png").symlink_to(outside)
    (root / "loop").symlink_to("loop")
    (finding,) = findings(root, f"brand: {{logo: '{typed.format(outside=outside)}'}}")
    assert finding.rule == "bad-logo"
