/**
 * Adds the declared values that are valid, and no others.
 * A rule's `check` is a function from values/. It returns the value to send, or nothing.
 * @type {ValueReader}
 */
function runTimeValues(page, event, params, data, query) {
  Object.keys(event.accepts).forEach(function (name) {
    var rule = event.accepts[name];
    var queryName = data[name] === undefined && rule.query;
    var given = trimmed(queryName ? query.get(queryName) : data[name]);
    var value = rule.check(given, name, rule);
    if (value !== undefined) params[name] = value;
    else if (!rule.optional || !isBlank(given)) page.log(event.key, 'trimmed', name);
    if (name !== 'value') return;

    var currency = currencyCode(trimmed(queryName ? query.get('currency') : data.currency), params.currency);
    if (!currency) page.log(event.key, 'trimmed', 'currency');
    params.currency = currency;
    // One says nothing without the other.
    if (value === undefined || !currency) {
      delete params.value;
      delete params.currency;
    }
  });
}

/**
 * The currency that came with an amount, or the plan's if none did. Nothing if it is no ISO code.
 * @param {unknown} given
 * @param {unknown} planned
 */
function currencyCode(given, planned) {
  var code = typeof given === 'string' ? given.toUpperCase() : '';
  if (isBlank(given)) return planned;
  if (CURRENCIES.split(' ').includes(code)) return code;
}

/** @param {unknown} value */
function isBlank(value) {
  return value === undefined || value === null || value === '';
}
