/** @type {ConsentReader} */
function readKlaro(page, category) {
  var manager;
  // Asking for the manager makes it and applies the stored choice, which must not happen to half a page.
  page.whenever(
    function () {
      return document.readyState !== 'loading' && window.klaro && window.klaro.getManager();
    },
    function (found) {
      manager = found;
      manager.watch({ update: page.update });
    }
  );
  return function () {
    // getConsent alone also follows a toggle that was not saved.
    if (manager) return manager.confirmed === true && manager.savedConsents[category] === true;
  };
}
