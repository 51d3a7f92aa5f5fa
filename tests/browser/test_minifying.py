"""Minified code does what its source does."""

import json
import random

import pytest

from browser.node import printed_by
from pixelplan.render.browser.linking import linked
from pixelplan.render.browser.minify import minified
from pixelplan.render.browser.runtime import minified_runtime, readable_runtime
from pixelplan.render.templates import Templates

RUN = """
const outcomes = (make) => [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
  const trace = [];
  const note = (mark) => { trace.push(mark); return mark %% 3 };
  return [make().subject(note, bits & 1, bits & 2, bits & 4), trace];
});
const window = {}, document = {};
console.log(JSON.stringify(%s.map((pair) => pair.map((code) => outcomes(() => eval(`(${code})`))))));
"""
AWKWARD = [
    "return a - -b + +c + (a++ + ++b);",
    "return /x/.test('x') && /x/g instanceof RegExp && 4 / /2/.source;",
    "var o = { once: once, LIMIT: LIMIT }; return [o.once(1), o.LIMIT, a ? once : LIMIT].length;",
    "switch (a) { case LIMIT: return 1; default: once(2); } return true;",
    "once(1); return { 'a long text': 'a long text' }['a long text'] + 'a long text' + 'a long text';",
    "var once = 5, LIMIT = 6; return once + LIMIT;",
    "try { throw a; } catch (error) { var seen = error; } return [seen, typeof undefined, 1..toFixed(1)];",
    "if (a) { if (b) return 1; } else return 2; do once(1); while (false); return typeof false;",
    "var x = note(1); if (a) return [x, y]; var y = note(2), z, w = y; if (b) return z; return [x, y, w];",
    "var n = 0; for (var i = 0; 3 > i; i++) { if (a) note(i); n++; } while (n--) if (b) note(n); return n;",
    "return [2000, 1000.5, 0x1000, '3000', 1e3, 7776000, (5000).toFixed(1), { 4000: 1 }];",
    "if (a) return 1; if (b) return; if (c || (a && b)) return 3;",
    "'use strict'; return typeof function () { return this; }();",
    "var d = 1, e = 2, f = 3, g = 4, h = 5, i = 6; return [d, e, f, g, h, i, a].join();",
]


def expression(chance, depth=0):
    forms = ["a", "b", "c", f"note({chance.randrange(100)})"]
    if depth < 3:
        forms += ["!@", "@ && @", "@ || @", "@ === @", "(@ ? @ : @)", "(a = @)", "(@, @)", "!(@ || @)"]
    first, *rest = chance.choice(forms).split("@")
    return first + "".join(expression(chance, depth + 1) + piece for piece in rest)


def statement(chance, depth=0):
    one, two = expression(chance), expression(chance)
    bare = chance.choice([one, one, f"b = {one}", f"{one}, {two}", f"{one} ? {two} : c"])
    forms = [f"{bare};", f"{bare};", f"return {bare};", "return;", f"var v{depth} = {one};"]
    if depth < 2:
        inner, other = statement(chance, depth + 1), statement(chance, depth + 1)
        forms += [f"if ({bare}) {inner}"] * 3 + [
            f"if ({bare}) {inner} else {other}",
            f"{{ {inner} {other} }}",
        ]
    return chance.choice(forms)


def random_body(seed):
    chance = random.Random(seed)
    return " ".join(statement(chance) for _ in range(chance.randrange(1, 5)))


@pytest.mark.slow
@pytest.mark.parametrize("bodies", [AWKWARD, map(random_body, range(400))], ids=["awkward", "random"])
def test_the_same_effects_and_results(bodies):
    pairs = []
    for body in bodies:
        source = f"""var LIMIT = 1;
            function once(given) {{ return given + 1; }}
            function subject(note, a, b, c) {{ {body} }}"""
        readable = f"function () {{ {source} return {{ subject: subject }}; }}()"
        pairs.append([readable, linked(minified(source), ["subject"])])
    for pair, (wanted, got) in zip(pairs, printed_by(RUN % json.dumps(pairs)), strict=True):
        assert got == wanted, pair


@pytest.mark.parametrize(
    "body",
    [
        "function subject() { return [$, _, d].join(); }",
        "var first = 1, d = 2;\nfunction subject() { return [first, first, first, d].join(); }",
        "var COUNT = 0;\nfunction subject() { return ++COUNT; }",
        "var LIMIT = 5;\nfunction subject() { return LIMIT.toFixed(1); }",
        "function listener() {}\nfunction subject() {"
        " return new Set([1, 2].map(function () { return listener; })).size; }",
    ],
    ids=["the site's globals", "two names in a var", "a changed constant", "a constant's method", "identity"],
)
def test_a_projects_own_file_keeps_its_meaning(tmp_path, body):
    folder = tmp_path / "templates" / "snippets" / "triggers"
    folder.mkdir(parents=True)
    # Enough shared names to use up every short one.
    names = [f"name{number}" for number in range(60)]
    filler = "".join(f"var {name} = [];\n" for name in names)
    (folder / "own.js").write_text(f"{filler}{body}\n")
    forms = [runtime(("subject",), Templates(tmp_path)) for runtime in (readable_runtime, minified_runtime)]
    wanted, got = printed_by(
        "const $ = 'jQuery', _ = 'Underscore', d = 'day';"
        f"console.log(JSON.stringify([{', '.join(f'({form}).subject()' for form in forms)}]))"
    )
    assert got == wanted
