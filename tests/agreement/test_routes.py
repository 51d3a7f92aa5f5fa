"""`hash_routes` reads an address alike in Python and in the browser code."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pixelplan.plan.addresses import with_route_in_path

pytestmark = pytest.mark.slow

SITE = "https://client.example"
ROUTES = [
    ("/#/thanks", "/thanks"),
    ("/#/", "/"),
    ("/app/#/", "/app/"),
    ("/app#/thanks/", "/app/thanks/"),
    ("/app//#!/thanks", "/app/thanks"),
    ("/index.html#/a/b", "/index.html/a/b"),
    ("/app/?a=1#/thanks", "/app/thanks?a=1"),
    ("/app/?a=1#/thanks?a=2&b=3", "/app/thanks?a=2&b=3&a=1"),
    ("/app/?#/thanks?", "/app/thanks"),
    ("/#/thanks?next=/a?b#top", "/thanks?next=/a?b"),
    ("/#/thanks#/other?a=1", "/thanks"),
    ("/#/gr%C3%B6%C3%9Fe%23/", "/gr%C3%B6%C3%9Fe%23/"),
    ("/?next=%23/thanks", "/?next=%23/thanks"),
]
ANCHORS = ["#", "#top", "#!", "#!top", "#!!/thanks", "#top/thanks", "#top#/thanks", "#?a=/b", "#%2Fthanks"]


@pytest.mark.parametrize(("address", "read"), ROUTES)
def test_a_route_joins_the_path_and_its_query_comes_first(ask, address, read):
    assert ask("readRoute", SITE + address) == read
    assert with_route_in_path(address) == read
    assert with_route_in_path(SITE + address) == SITE + read


@pytest.mark.parametrize("anchor", ANCHORS)
def test_an_anchor_is_no_route(ask, anchor):
    assert ask("readRoute", f"{SITE}/app/?a=1{anchor}") == "/app/?a=1"
    assert with_route_in_path(f"/app/?a=1{anchor}") == f"/app/?a=1{anchor}"


@settings(max_examples=400, deadline=None)
@given(
    pieces=st.lists(st.sampled_from(["/", "#", "#/", "#!/", "!", "?", "&", "a", "b=1", "%23"]), max_size=8)
)
def test_both_read_any_address_alike(ask, pieces):
    address = f"{SITE}/{''.join(pieces)}"
    # Python keeps an anchor and an empty query, which neither side compares.
    path, _, query = with_route_in_path(address).partition("#")[0].partition("?")
    assert SITE + ask("readRoute", address) == path + (f"?{query}" if query else "")
