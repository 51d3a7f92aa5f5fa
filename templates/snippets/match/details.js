/**
 * Finds the details that an action's `match` declares, and no others. They stay in memory until `hash` is
 * called, which the wrapper does only after a yes.
 * @param {Detail[]} declared
 * @param {string} [callingCode]
 * @returns {Details}
 */
function detailsOf(declared, callingCode) {
  /** @type {Host} */
  var page;
  /** @type {Record<string, Field>} */
  var fields = {};
  return {
    follow: function (given) {
      page = given;
      declared.forEach(function (detail) {
        if (detail.field) fields[detail.name] = followField(page, detail.field);
      });
    },
    read: function (action) {
      return declared.map(
        page.guard(function (/** @type {Detail} */ detail) {
          // What the site hands to `track` wins, wherever else the detail may lie.
          var handed = action.match && action.match[detail.name];
          if (handed || !(detail.field || detail.path)) return handed;
          if (detail.path) return valuesAt(action.given || action.data, detail.path)[0];
          return fields[detail.name].read();
        })
      );
    },
    hash: function (action) {
      /** @type {Record<string, string>} */
      var user = {};
      declared.forEach(function (detail, index) {
        var hash = hashedDetail(detail.name, action.match[index], callingCode);
        if (hash) user[detail.sentAs] = hash;
        else page.log(action.key, 'trimmed', 'match.' + detail.name);
        if (detail.field) fields[detail.name].forget();
      });
      return user;
    }
  };
}
