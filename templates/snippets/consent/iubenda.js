/**
 * iubenda's callbacks are single slots that belong to the site, so this relies on the wrapper's poll.
 * @type {ConsentReader}
 */
function readIubenda(page, category) {
  return function () {
    var api = window._iub && window._iub.cs && window._iub.cs.api;
    if (!api) return;
    var chosen = api.getPreferences() || {};
    var us = chosen.uspr;
    if ((api.isCcpaOptedOut && api.isCcpaOptedOut()) || (us && !(us.s && us.sh && us.adv))) return false;
    if (chosen.purposes) return chosen.purposes[category] === true;
    return chosen.consent === undefined ? !!us : chosen.consent === true;
  };
}
