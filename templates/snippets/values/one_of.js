/** @type {ValueCheck} */
function asOneOf(value, name, rule) {
  return rule.oneOf[rule.oneOf.indexOf(String(value))];
}
