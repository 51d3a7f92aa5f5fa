/** @type {ValueCheck} */
function asOneOf(value, name, rule) {
  if (value === undefined || typeof value === 'object') return;
  return rule.oneOf[rule.oneOf.indexOf(String(value))];
}
