/** @type {ValueCheck} */
function asList(value, name, rule) {
  var items = typeof value === 'string' ? value.split(',') : value;
  if (
    Array.isArray(items) &&
    items.length &&
    items.every(function (item) {
      return asText(item, name, rule);
    })
  )
    return items.slice();
}
