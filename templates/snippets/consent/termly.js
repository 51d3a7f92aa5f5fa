/** @type {ConsentReader} */
function readTermly(page, category) {
  page.whenever(
    function () {
      return window.Termly && window.Termly.on && window.Termly;
    },
    function (termly) {
      termly.on('initialized', page.update);
      termly.on('consent', page.update);
    }
  );
  return function () {
    var state = window.Termly && window.Termly.getConsentState && window.Termly.getConsentState();
    if (state) return state[category] === true;
  };
}
