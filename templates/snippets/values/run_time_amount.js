/**
 * The same as `runTimeValues`, for an event whose amount may bring its own currency.
 * @type {ValueReader}
 */
function runTimeAmount(page, event, params, data, query) {
  var inQuery = data.value === undefined && event.accepts.value.query;
  var given = trimmed(inQuery ? query.get('currency') : data.currency);
  var code = typeof given === 'string' ? given.toUpperCase() : '';
  runTimeValues(page, event, params, data, query);
  if (CURRENCIES.split(' ').includes(code)) params.currency = code;
  else if (!isBlank(given)) {
    page.log(event.key, 'trimmed', 'currency');
    delete params.value;
  }
  if (params.value === undefined) delete params.currency;
}
