/**
 * What has stood for `*` on this page.
 * @type {string[]}
 */
var anyValues = [];

/**
 * Names the values with which a signal meets its conditions, or gives nothing if one fails. The name is stored
 * with the hit, so it holds the plan's texts, and only a number for a text of the site's.
 * @param {Condition[]} conditions
 * @param {(path: string) => unknown[]} find
 */
function metConditions(conditions, find) {
  var met = conditions.map(function (condition) {
    var found = find(condition.path);
    var texts = found
      .flat()
      .filter(function (value) {
        return /string|number|boolean/.test(typeof value);
      })
      .map(String);
    if (found.length && condition.values.includes('*')) return '*' + placeIn(anyValues, texts.join());
    return condition.values.find(function (wanted) {
      return texts.includes(wanted);
    });
  });
  if (met.every(Boolean)) return met.join() || 'any';
}
