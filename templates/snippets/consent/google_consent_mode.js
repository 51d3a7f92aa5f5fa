/** @type {ConsentReader} */
function readGoogleConsentMode(page) {
  var LONGEST_WAIT_MS = 2000;
  var keys = ['ad_storage', 'ad_user_data', 'ad_personalization'];
  var said = { default: {}, update: {}, region: {} };
  var heard, until;
  onDataLayer(page, function (entry, early) {
    // Google's tag ignores plain arrays, and so do we.
    if (Array.isArray(entry) || entry[0] !== 'consent' || !/^(default|update)$/.test(entry[1])) return;
    // A default can ask tags to wait for the stored answer. The cap keeps a visitor's click out of that time.
    if (!heard) until = Date.now() + Math.min(entry[2].wait_for_update, LONGEST_WAIT_MS);
    keys.forEach(function (key) {
      var value = entry[2][key];
      if (!value) return;
      heard = true;
      // We cannot tell where the visitor is, so a regional no holds everywhere and a regional yes nowhere.
      if (entry[1] === 'update' || !entry[2].region) said[entry[1]][key] = value;
      else if (value !== 'granted') said.region[key] = value;
    });
    // A default is often followed at once by the stored answer, so only an update is urgent.
    if (!early && entry[1] === 'update') page.update();
  });
  return function () {
    var granted = keys.every(function (key) {
      return (said.update[key] || said.region[key] || said['default'][key]) === 'granted';
    });
    if (Object.keys(said.update).length) return granted;
    if (heard && !(until > Date.now())) return granted || null;
  };
}
