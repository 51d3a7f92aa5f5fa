"""Finds a logo and vets it. The file is published, so it must be an image and nothing more."""

import re
from pathlib import Path
from xml.parsers import expat

from pixelplan.reader import limits

_SIGNATURES = {
    ".png": rb"\x89PNG\r\n\x1a\n",
    ".jpg": rb"\xff\xd8\xff",
    ".jpeg": rb"\xff\xd8\xff",
    ".gif": rb"GIF8[79]a",
    ".webp": rb"RIFF.{4}WEBP",
    ".avif": rb".{4}ftypavi[fs]",
}
_ACTIVE_ELEMENTS = {"script", "foreignobject", "handler", "listener", "iframe", "embed", "object"}
_ACTIVE_NAMESPACES = ("http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML")
_INSIDE = r"#|data:(?:image/(?:png|jpe?g|gif|webp)|font/[\w-]+|application/(?:x-)?font-[\w-]+)[;,]"
_REMOTE_STYLE = re.compile(rf"url\((?![\s\"']{{0,20}}(?:{_INSIDE}))|@import|image-set\(|src\(", re.IGNORECASE)


class BadLogoError(Exception):
    """Says why a logo is refused. Its text completes "The logo ..."."""


def find_logo(typed: str, project_root: Path) -> Path:
    root = project_root.resolve()
    if re.match(r"[a-z]{2,}:|//", typed, re.IGNORECASE):
        raise BadLogoError("is an address, and the sites load nothing from other hosts")
    try:
        places = [(folder / typed.replace("\\", "/")).resolve() for folder in (root / "plans", root)]
        inside = [place for place in places if place.is_relative_to(root)]
        file = next((place for place in inside if place.is_file()), None)
        if file is None:
            raise BadLogoError("is not in plans/ or the project" if inside[1:] else "is outside the project")
        if file.stat().st_size > limits.LOGO_BYTES:
            raise BadLogoError(f"is larger than the limit of {limits.LOGO_BYTES:,} bytes")
        content = file.read_bytes()
    except (OSError, RuntimeError, ValueError):  # RuntimeError is a loop of links.
        raise BadLogoError("cannot be read") from None
    ending = file.suffix.lower()
    if ending == ".svg":
        _vet_svg(content)
    elif ending not in _SIGNATURES or not re.match(_SIGNATURES[ending], content, re.DOTALL):
        raise BadLogoError("is not a PNG, JPEG, GIF, WebP, AVIF or SVG image with the matching ending")
    return file


def _vet_svg(content: bytes) -> None:
    open_elements: list[str] = []
    styles: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if not open_elements and name != "http://www.w3.org/2000/svg svg":
            raise BadLogoError("is not an SVG image")
        open_elements.append(name)
        if _local(name) in _ACTIVE_ELEMENTS or name.startswith(_ACTIVE_NAMESPACES):
            raise BadLogoError(f"holds a <{_local(name)}> element, which can run a script")
        for attribute, value in attributes.items():
            _vet_attribute(attribute, value)

    def text(data: str) -> None:
        if any(_local(name) == "style" for name in open_elements[-2:]):
            styles.append(data)

    def doctype(_name: str, _system: str | None, _public: str | None, has_subset: bool) -> None:
        if has_subset:
            raise BadLogoError("declares XML entities")

    def instruction(target: str, _data: str) -> None:
        if target.lower() == "xml-stylesheet":
            raise BadLogoError("refers to a style sheet")

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _name: open_elements.pop()
    parser.CharacterDataHandler = text
    parser.StartDoctypeDeclHandler = doctype
    parser.ProcessingInstructionHandler = instruction
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError, ValueError):
        raise BadLogoError("is not an SVG image") from None
    _vet_style("".join(styles))


def _vet_attribute(attribute: str, value: str) -> None:
    name = _local(attribute)
    animated = value.strip().lower().rpartition(":")[2] if name == "attributename" else ""
    if name.startswith("on") or animated.startswith("on"):
        raise BadLogoError("holds a script")
    if animated == "href" or (name in ("href", "src", "base") and not re.match(_INSIDE, value)):
        raise BadLogoError("refers to another file or host")
    if " " not in attribute:  # An editor's own attributes may hold a Windows path.
        _vet_style(value)


def _vet_style(style: str) -> None:
    if "\\" in style or _REMOTE_STYLE.search(style):
        raise BadLogoError("has a style that can load another file")


def _local(name: str) -> str:
    return name.rpartition(" ")[2].lower()
