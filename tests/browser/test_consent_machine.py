"""The consent state machine on every sequence of up to eight inputs, against rules about its history."""

from browser.node import exposed, printed_by

WALK = """
const inputs = [true, false, null, undefined].flatMap((answer) => [[answer, false], [answer, true]]);
const history = [];
let walked = 0;

function brokenRule(state) {
  const [answer, noElsewhere] = history.at(-1);
  const lastChoice = history.findLast(([said]) => typeof said === 'boolean');
  const rules = {
    'open only on a yes that nothing has overruled':
      (state === 'granted') === (answer === true && !noElsewhere),
    'waits only until the platform is first read':
      (state === 'waiting') === history.every(([said]) => said === undefined),
    'a no stands until a yes': (state === 'refused') === (lastChoice?.[0] === false),
    'a no elsewhere stands until a newer choice':
      (state === 'overruled') === (lastChoice?.[0] === true && lastChoice[1]),
    'has no other state': ['granted', 'waiting', 'refused', 'overruled', 'unsure'].includes(state),
  };
  for (const rule in rules) if (!rules[rule]) return rule;
}

function walk(state) {
  for (const input of inputs) {
    history.push(input);
    walked++;
    const next = nextConsent(state, input[0], input[1]);
    const rule = brokenRule(next);
    if (rule) throw new Error(`${rule}: ${next} after ${history.map((each) => each.map(String))}`);
    if (history.length !== 8) walk(next);
    history.pop();
  }
}
walk('waiting');
console.log(walked);
"""


def test_every_sequence_up_to_length_eight():
    assert printed_by(exposed("nextConsent") + WALK) == sum(8**length for length in range(1, 9))
