"""Selectors: what `check` refuses, what it warns of and what it lets pass, each held against Chromium."""

import json
import re

import pytest
import yaml

from pixelplan.diagnostics.rule import example
from support.typed_plans import findings

USABLE = r"""
#send
form#a > .b:not([c=d]) ~ p + span
a[href$='x.pdf'], a[href^="tel:" i]
a[href^=tel\:]
a[href*='a:b::c >> d|e']
[lang|=en]
[ data-step = done ]
*|a
form legend
dl dd, blockquote, mark
.größe
.-a.--b._c
.md\:block
.w-1\/2:hover
.\32 xl\:block
#\31 23
input:user-valid
input:user-invalid
input:valid, input:invalid
[popover]:popover-open
dialog:modal
details:open
input:autofill
input:-webkit-autofill
a:-webkit-any(.a, .b)
my-form:state(sent)
html:active-view-transition-type(sent) .done
a:target-current
a:HOVER
a:NOT(.b, .c > d)
form:has(> .done, + .thanks)
form:has(.a):has(.b)
form:has(:not(.a)) p:has(b)
:is(header, footer) a:where(.a, .b:not(.c))
li:nth-child(2n + 1 of .a)
li:nth-last-of-type(-n+3)
li:nth-child(odd)
p:lang(de-AT):dir(rtl)
:scope > body .a
:root .a:first-child:focus-within
""".strip().splitlines()

MATCH_NOTHING_IN_PART = r"""
.thanks::before
.thanks:after
input::placeholder
p::first-line, .thanks
my-form::part(done)
input::-webkit-inner-spin-button
:is(.thanks.md:block)
:where(.a, div >> p)
""".strip().splitlines()

NOT_IN_CHROME = ["video:playing", "input:-moz-ui-invalid"]

REJECTED = r"""
div >> p
div > > p
div + ~ p
a,, b
..thanks
##send
.a. b
.a*
a[]
a[href=]
a[href=='x']
a[href='x' 'y']
a[href='x' s]
a[data-a data-b]
a[href!='x']
a[x:y]
a(b)
a)(
a=b
text=Send
$('.a')
.a$
.-1a
.a|.b
a|b
a:hovr
a:hover()
a:not
a:not()
a:has()
a:has(b:has(c))
a:not(::before)
a::before span
a:nth-child(x)
a:nth-child()
a:nth-of-type(2 of .a)
p:lang(en, de)
a:matches(.b)
a:-soup-contains('Buy')
a:-soup-contains-own('Buy')
a:contains(Buy)
a:CONTAINS(Buy)
a:--custom
a:local-link
a:target-within
a:current(p)
input:checkbox
option:selected
a:text('Buy')
li:even
a: hover
""".strip().splitlines()

ESCAPED = {
    ".thanks.md:block": r".thanks.md\:block",
    ".md:hidden": r".md\:hidden",
    "a.hover:bg-red-500:not(.b) > i": r"a.hover\:bg-red-500:not(.b) > i",
    ".md:hover:underline:first-child": r".md\:hover\:underline:first-child",
    ".w-1/2": r".w-1\/2",
    ".p-1.5.flex": r".p-1\.5.flex",
    ".w-[100px]": r".w-\[100px\]",
    ".bg-[#fff][role='a.b:c']": r".bg-\[\#fff\][role='a.b:c']",
    ".data-[state=open]:block": r".data-\[state\=open\]\:block",
    ".!mt-0": r".\!mt-0",
    ".2xl:flex": r".\32 xl\:flex",
    "#form:send": r"#form\:send",
}
PLACES = ["{click: %s}", "{element_shown: [.done, %s]}", "{phone_link: {within: %s}}"]


def found_for(root, selector, place=PLACES[0]):
    return findings(root, example(send="Contact", when=place % json.dumps(selector)))


def verdicts(root, selector, place=PLACES[0]):
    return [(found.rule, found.severity, found.line) for found in found_for(root, selector, place)]


@pytest.mark.parametrize("selector", [*USABLE, *ESCAPED.values()])
def test_what_browsers_can_match_passes(tmp_path, selector):
    assert verdicts(tmp_path, selector) == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("selector", REJECTED)
def test_what_browsers_reject_is_an_error(tmp_path, selector):
    assert verdicts(tmp_path, selector) == [("bad-value", "error", 4)]


@pytest.mark.parametrize("selector", [*MATCH_NOTHING_IN_PART, *NOT_IN_CHROME])
def test_a_part_that_matches_nothing_is_a_warning(tmp_path, selector):
    assert verdicts(tmp_path, selector) == [("selector-part-ignored", "warning", 4)]


@pytest.mark.parametrize(("typed", "escaped"), ESCAPED.items())
def test_the_fix_for_a_tailwind_class_can_be_pasted_into_the_plan(tmp_path, typed, escaped):
    (finding,) = found_for(tmp_path, typed)
    assert finding.severity == "error"
    assert yaml.safe_load(re.search("write it as ('.*'). If not", finding.fix)[1]) == escaped


def test_a_misspelt_pseudo_class_gets_a_suggestion(tmp_path):
    (finding,) = found_for(tmp_path, "a:frist-child")
    assert finding.fix == "Did you mean `:first-child`?"


@pytest.mark.parametrize("place", PLACES)
def test_every_selector_of_a_plan_is_judged(tmp_path, place):
    assert verdicts(tmp_path, "div >> p", place) == [("bad-value", "error", 4)]


def test_chromium_agrees_with_the_tables(web):
    accepted = [*USABLE, *ESCAPED.values(), *MATCH_NOTHING_IN_PART]
    in_chromium = web.context.new_page().evaluate(
        """selectors => selectors.filter(selector => {
          try { document.querySelector(selector); return true } catch { return false }
        })""",
        [*accepted, *REJECTED, *ESCAPED, *NOT_IN_CHROME],
    )
    assert in_chromium == accepted
