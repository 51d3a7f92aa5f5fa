/** @type {ValueCheck} */
function asList(value, name, rule) {
  var items = (typeof value === 'string' ? value.split(',') : [].concat(value))
    .map(trimmed)
    .filter(function (item) {
      return item !== '';
    })
    .map(function (item) {
      return asText(item, name, rule);
    });
  if (items.length && items.every(Boolean)) return items;
}
