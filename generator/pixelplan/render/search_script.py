"""The script that gives a site's search its spellings and its order."""

from pixelplan.render.templates import Templates

_PARTS = ("spelling.js", "vocabulary.js", "ranking.js", "worker.js")


def search_script(kit: Templates) -> dict[str, bytes]:
    """By path below the docs folder. The theme's main.html loads it, as it must run before Material."""
    files = kit.site_files("search")
    return {"assets/search.js": b"\n".join([b"(() => {", *(files[name] for name in _PARTS), b"})();\n"])}
