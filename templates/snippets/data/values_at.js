/**
 * Lists what lies at a path: one value or none, or one for each item of a list where the path has a `*`.
 * @param {any} data
 * @param {string} path
 * @returns {any[]}
 */
function valuesAt(data, path) {
  if (data === undefined || data === null) return [];
  if (!path) return [data];
  if (typeof data !== 'object') return [];
  var steps = path.split('.');
  // A key may hold dots itself, as `gtm.elementId` does.
  for (var count = steps.length; count; count--) {
    var key = steps.slice(0, count).join('.');
    var rest = steps.slice(count).join('.');
    var found = (key === '*' && Array.isArray(data) ? data : [data[key]]).flatMap(function (item) {
      return valuesAt(item, rest);
    });
    if (found.length) return found;
  }
  return [];
}
