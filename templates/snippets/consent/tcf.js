/** @type {ConsentReader} */
function readTcf(page) {
  var allowed;
  page.whenever(
    function () {
      return window.__tcfapi;
    },
    function (api) {
      api(
        'addEventListener',
        2,
        page.guard(function (data, success) {
          if (!success || !data || data.cmpStatus === 'error') allowed = false;
          else if (data.gdprApplies === false) allowed = true;
          // An open dialog is no decision: what was decided before stands.
          else if (data.eventStatus === 'cmpuishown') allowed = allowed === true;
          else if (/^(tcloaded|useractioncomplete)$/.test(data.eventStatus)) {
            allowed = [1, 3, 4, 7].every(function (purpose) {
              return !!data.purpose && (data.purpose.consents || {})[purpose] === true;
            });
          }
          page.update();
        })
      );
    }
  );
  return function () {
    return allowed;
  };
}
