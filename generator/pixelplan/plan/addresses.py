"""Matches a plan's hosts and paths against an address. The browser code follows the same rules."""

import re
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import unquote


def host_matches(host: str, patterns: Iterable[str]) -> bool:
    """Tells whether the host is one of the patterns, with or without `www.`.

    `*.example.com` covers subdomains only.
    """
    host = host.lower().rstrip(".")
    return any(
        host.endswith(pattern[1:])
        if pattern.startswith("*.")
        else host.removeprefix("www.") == pattern.removeprefix("www.")
        for pattern in patterns
    )


def readable_host(address: str) -> str:
    """Spells a host or an origin as people write it: `müller.example` for `xn--mller-kva.example`."""
    return re.sub(r"(?<![\w-])xn--[a-z0-9-]+", _readable_label, address)


def _readable_label(label: re.Match[str]) -> str:
    import idna  # Rarely needed, and slow to import.

    try:
        return idna.decode(label[0])
    except UnicodeError:
        return label[0]


def with_route_in_path(address: str) -> str:
    """Spells an address as `hash_routes` reads it: `/app/?a=1#/thanks?b=2` is `/app/thanks?b=2&a=1`.

    A route starts with `#/` or `#!/`. Any other fragment is an anchor, and stays.
    """
    if not (found := re.fullmatch(r"([^?#]*)(?:\?([^#]*))?#!?(/[^?#]*)(?:\?([^#]*))?(?:#.*)?", address)):
        return address
    page, page_query, route, route_query = found.groups()
    query = "&".join(filter(None, (route_query, page_query)))
    return page.rstrip("/") + route + (f"?{query}" if query else "")


def path_matches(path: str, globs: Iterable[str]) -> bool:
    """Tells whether the path matches one of the globs.

    Case, the query and a trailing slash are ignored. `*` crosses `/`, and `/a/*` covers `/a` too.
    """
    plain = unquote(re.split(r"[?#]", path)[0]).lower().rstrip("/")
    return any(_fits(plain, pieces) for glob in globs for pieces in _alternatives(glob))


def globs_overlap(one: str, other: str) -> bool:
    """Tells whether some path matches both globs."""
    return any(_overlap(first, second) for first in _alternatives(one) for second in _alternatives(other))


@lru_cache(maxsize=8192)
def _alternatives(glob: str) -> tuple[list[str], ...]:
    """Splits a glob at its stars, once for each form of path that it covers."""
    plain = unquote(glob).lower().rstrip("/")
    return tuple(form.split("*") for form in {plain, plain.removesuffix("/*")})


def _fits(path: str, pieces: list[str]) -> bool:
    """Tells whether the path holds the pieces in order, from its start to its end.

    It takes linear time, where a regular expression with several stars can take very long.
    """
    if len(pieces) == 1:
        return path == pieces[0]
    if not path.startswith(pieces[0]):
        return False
    position = len(pieces[0])
    for piece in pieces[1:-1]:
        if (found := path.find(piece, position)) < 0:
            return False
        position = found + len(piece)
    return path.endswith(pieces[-1], position)


def _overlap(one: list[str], other: list[str]) -> bool:
    if len(one) == 1 or len(other) == 1:
        return _fits(one[0], other) if len(one) == 1 else _fits(other[0], one)
    # Stars can absorb whatever lies between the two ends.
    same_start = one[0].startswith(other[0]) or other[0].startswith(one[0])
    return same_start and (one[-1].endswith(other[-1]) or other[-1].endswith(one[-1]))
