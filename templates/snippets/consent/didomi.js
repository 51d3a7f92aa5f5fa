/** @type {ConsentReader} */
function readDidomi(page, category) {
  var ready;
  (window.didomiOnReady = window.didomiOnReady || []).push(function () {
    ready = true;
    page.update();
  });
  (window.didomiEventListeners = window.didomiEventListeners || []).push({
    event: 'consent.changed',
    listener: page.update
  });
  return function () {
    var didomi = window.Didomi;
    var status = didomi && didomi.getCurrentUserStatus && didomi.getCurrentUserStatus();
    if (!status) return;
    var entry = (status.vendors || {})[category] || (status.purposes || {})[category] || {};
    if (entry.enabled !== undefined) return entry.enabled === true;
    // Where Didomi asks for no consent, there is no choice to read. It knows that only once it is ready.
    return didomi.isConsentRequired() === false && ready;
  };
}
