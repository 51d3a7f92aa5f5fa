"""The Test page's counts hold for a form whose steps all come as one report."""

import pytest

from pixelplan.plan.event import Condition
from pixelplan.render.note import acceptance_note
from pixelplan.render.pages.action_steps import action_steps
from render.pages.small_plans import ENGLISH, action, custom, plan_of, trigger

ADDS = "Count only what this one case adds"
STOP = "stop at the first that you reach"


def at(*values, name="datalayer"):
    where = (Condition(path="step", values=values),)
    if name == "frame_message":
        return trigger(name, origin=("https://tool.example",), where=where)
    return trigger(name, "/form" if name == "page" else "form_step", where=where)


def steps(event, *others):
    plan = plan_of(event, *others)
    return action_steps(plan, acceptance_note(plan, event, ENGLISH), ENGLISH)


def cases(found):
    return [step for step in found if step.name.startswith("case:")]


@pytest.mark.parametrize("name", ["datalayer", "dom_event", "frame_message"])
@pytest.mark.parametrize("after", [(), ("first",)])
def test_a_later_step_is_counted_without_the_way_there(name, after):
    first = action(at("1", name=name), send=custom("Step1"), key="first")
    found = steps(first, action(at("3", name=name), key="done", after=after))
    [case] = cases(found)
    assert case.count == 0 and "“Done” is such a case." in case.hint and ADDS in case.hint
    assert "last step" not in case.hint
    assert (found[0].count, found[0].hint) == (1, "")


@pytest.mark.parametrize("values", [("1", "2"), ("*",)])
def test_an_action_with_several_values_stops_at_the_first(values):
    found = steps(action(at(*values)))
    assert STOP in found[0].hint
    assert [ADDS in case.hint for case in cases(found)] == [True, True]
    assert cases(found)[-1].hint.endswith("If there is no such case, leave this untried.")


def test_a_success_is_counted_without_an_earlier_step_that_sends_the_same():
    assert ADDS in steps(action(at("3")), action(at("1"), key="first"))[0].hint
    signals = [step for step in steps(action(at("1"), at("3"))) if step.name.startswith("signal:")]
    assert [ADDS in step.hint for step in signals] == [True, True]


def test_the_plans_own_case_may_be_a_later_step():
    assert ADDS in cases(steps(action(at("1"), not_when=("The second step",))))[0].hint
    assert cases(steps(action(trigger("datalayer", "sent"), not_when=("Spam",))))[0].hint == ""


def test_another_value_in_an_address_is_not_one_that_sends_the_same():
    found = steps(action(at("1", name="page")), action(at("2", name="page"), key="second"))
    [other] = [step for step in found if step.name == "other-value:step"]
    assert other.hint.endswith("Leave out “Second”, which sends Lead too.")
