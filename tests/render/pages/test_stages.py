import re
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from pixelplan.render.pages.stages import BOX_HEIGHT, BOX_WIDTH, stage_picture
from support.projects import ROOT, read_plan

NORTHSIDE = read_plan(ROOT, "northside-heating")


@st.composite
def staged_plans(draw):
    keys = draw(st.permutations([f"e{number}" for number in range(draw(st.integers(1, 12)))]))
    after = {
        key: tuple(draw(st.lists(st.sampled_from(keys[:index]), unique=True, max_size=3))) if index else ()
        for index, key in enumerate(keys)
    }
    quote = NORTHSIDE.events["quote"]
    events = {key: quote.model_copy(update={"key": key, "after": after[key]}) for key in sorted(keys)}
    return NORTHSIDE.model_copy(update={"events": events})


def straight_runs(arrow):
    """The level parts of an arrow, as (from x, to x, y). Its bends lie between the columns."""
    x = y = 0
    for command, text in re.findall(r"([MHC])([\d ]+)", arrow):
        numbers = [int(number) for number in text.split()]
        if command == "H":
            yield x, numbers[0], y
            x = numbers[0]
        else:
            x, y = numbers[-2:]


@settings(derandomize=True, deadline=None)
@given(staged_plans())
def test_boxes_stand_apart_in_order_and_no_arrow_crosses_one(plan):
    picture = stage_picture(plan)
    boxes = {box.event.key: box for box in picture.boxes}

    assert list(boxes) == list(plan.events)
    assert len(picture.arrows) == sum(len(event.after) for event in plan.events.values())
    for one, other in combinations(picture.boxes, 2):
        assert abs(one.x - other.x) > BOX_WIDTH or abs(one.y - other.y) > BOX_HEIGHT
    for box in picture.boxes:
        assert box.x + BOX_WIDTH <= picture.width and box.y + BOX_HEIGHT <= picture.height
        assert all(boxes[earlier].x < box.x for earlier in box.event.after)
        for start, end, y in (run for arrow in picture.arrows for run in straight_runs(arrow)):
            assert not (box.y <= y <= box.y + BOX_HEIGHT and start < box.x + BOX_WIDTH and end > box.x)


def test_an_unlinked_action_stands_below_the_stages():
    picture = stage_picture(NORTHSIDE)
    lowest = max(picture.boxes, key=lambda box: box.y)
    assert lowest.event.key == "price_guide"
    assert picture.caption_y < lowest.y
