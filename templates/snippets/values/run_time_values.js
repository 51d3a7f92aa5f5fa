/**
 * Adds the declared values that are valid, and no others.
 * A rule's `check` is a function from values/. It returns the value to send, or nothing.
 * @type {ValueReader}
 */
function runTimeValues(page, event, params, data, query) {
  Object.keys(event.accepts).forEach(function (name) {
    var rule = event.accepts[name];
    var given = data[name] === undefined && rule.query ? query.get(rule.query) : data[name];
    var value = rule.check(given, name, rule);
    if (value !== undefined) params[name] = value;
    else {
      if (name === 'value') delete params.currency;
      if (!rule.optional || (given !== undefined && given !== null)) page.log(event.key, 'trimmed', name);
    }
  });
}
