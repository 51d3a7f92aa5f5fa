/** @type {ConsentReader} */
function readOnetrust(page, category) {
  page.on(window, ['OneTrustGroupsUpdated', 'OTConsentApplied'], page.update);
  return function () {
    var groups = window.OnetrustActiveGroups || '';
    // Nothing but commas means that OneTrust is still starting.
    if (/\w/.test(groups)) return groups.split(',').includes(category);
  };
}
