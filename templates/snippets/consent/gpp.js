/** @type {ConsentReader} */
function readGpp(page) {
  var allowed;
  function allows(ping) {
    var ids = ping.applicableSections || [];
    var sections = ping.parsedSections || {};
    // The specification has a list of segments where the reference library has one object.
    var segments = Object.keys(sections).reduce(function (all, name) {
      return /^us/.test(name) ? all.concat(sections[name] || []) : all;
    }, []);
    // 1 is "opted out", 2 is "did not".
    var optedOut = segments.some(function (us) {
      return (
        us.SaleOptOut === 1 ||
        us.SharingOptOut === 1 ||
        us.TargetedAdvertisingOptOut === 1 ||
        us.Gpc === true ||
        us.OptOutSale === 'Y'
      );
    });
    // -1 says that no law applies. Sections below 6 are opt-in laws, which this adapter does not read.
    return (
      !optedOut &&
      ids.length > 0 &&
      ids.every(function (id) {
        return id === -1 || (id >= 6 && segments.length > 0);
      })
    );
  }
  page.whenever(
    function () {
      return window.__gpp;
    },
    function (api) {
      api(
        'addEventListener',
        page.guard(function (event) {
          var ping = event.pingData;
          if (ping.cmpStatus === 'error') allowed = false;
          else if (ping.signalStatus === 'ready') allowed = allows(ping);
          else if (ping.cmpDisplayStatus === 'visible') allowed = allowed === true;
          page.update();
        })
      );
    }
  );
  return function () {
    return allowed;
  };
}
