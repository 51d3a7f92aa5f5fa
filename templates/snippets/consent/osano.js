/**
 * Read only at the start and on a save, since a toggle in the open dialog is not consent.
 * @type {ConsentReader}
 */
function readOsano(page, category) {
  var allowed;
  page.whenever(
    function () {
      return window.Osano && window.Osano.cm;
    },
    function (manager) {
      var look = page.guard(function (saved) {
        var consent = saved && saved[category] ? saved : manager.getConsent();
        allowed = consent[category] === 'ACCEPT' && !manager.optOut;
        page.update();
      });
      // Osano replays this to late listeners. Before it, getConsent may hold mere defaults.
      manager.addEventListener('osano-cm-initialized', function () {
        look();
      });
      manager.addEventListener('osano-cm-consent-saved', look);
    }
  );
  return function () {
    return allowed;
  };
}
