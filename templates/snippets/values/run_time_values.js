/**
 * Adds the declared values that are valid, and no others.
 * A rule's `check` is a function from values/. It returns the value to send, or nothing.
 * @type {ValueReader}
 */
function runTimeValues(page, event, params, data, query) {
  Object.keys(event.accepts).forEach(function (name) {
    var rule = event.accepts[name];
    var given = trimmed(data[name] === undefined && rule.query ? query.get(rule.query) : data[name]);
    var value = rule.check(given, name, rule);
    if (value !== undefined) params[name] = value;
    else if (!rule.optional || !isBlank(given)) page.log(event.key, 'trimmed', name);
  });
}

/** @param {unknown} value */
function isBlank(value) {
  return value === undefined || value === null || value === '';
}
