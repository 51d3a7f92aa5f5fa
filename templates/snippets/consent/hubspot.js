/** @type {ConsentReader} */
function readHubspot(page, category) {
  var allowed;
  window._hsp = window._hsp || [];
  page.whenever(
    function () {
      return window._hsp;
    },
    function (queue) {
      queue.push([
        'addPrivacyConsentListener',
        page.guard(function (consent) {
          allowed = !!consent.categories && consent.categories[category] === true;
          page.update();
        })
      ]);
    }
  );
  return function () {
    // The listener is silent until there is a choice, so a running banner without one means undecided,
    // or that the stored choice is still on its way.
    var running = window._hsp.push !== [].push || document.getElementById('hs-eu-cookie-confirmation');
    return allowed === undefined && running ? null : allowed;
  };
}
