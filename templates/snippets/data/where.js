/**
 * Names the plan's values that a signal holds, or gives nothing if a condition fails. The name is stored with
 * the hit, so it is made of the plan's texts and never of the site's.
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
    return condition.values.find(function (wanted) {
      return wanted === '*' ? found.length : texts.includes(wanted);
    });
  });
  if (met.every(Boolean)) return met.join() || 'any';
}
