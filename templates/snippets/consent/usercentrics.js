/**
 * The category is a service's id or name, or a category's slug. Version 2 lists services; version 3 maps them.
 * @type {ConsentReader}
 */
function readUsercentrics(page, category) {
  var ASK_AGAIN_MS = 1000;
  var allowed, asked, settled;
  var turn = 0;
  function matches(services) {
    return Object.keys(services || {}).reduce(function (found, key) {
      var service = services[key];
      var named = [service.id || key, service.name, service.categorySlug].includes(category);
      return found.concat(
        named ? service.consent || {} : [],
        matches(service.subservices || service.subServices)
      );
    }, []);
  }
  function allows(details) {
    var group = details.categories && details.categories[category];
    var found = matches(details.services || details);
    if (group) return group.state === 'ALL_ACCEPTED';
    return (
      found.length > 0 &&
      found.every(function (consent) {
        return (consent.given || consent.status) === true;
      })
    );
  }
  function ask(event) {
    var api = window.__ucCmp || window.UC_UI;
    var detail = (event && event.detail) || {};
    var mine = ++turn;
    // A slow answer must not undo a newer one.
    function answer(details) {
      if (!details || settled > mine) return;
      settled = mine;
      allowed = allows(details);
      page.update();
    }
    asked = Date.now();
    if (detail.services || detail.categories) return answer(detail);
    if (detail.type === 'DENY_ALL') return answer([]);
    if (!api) return;
    // Either version may answer with a promise.
    window.Promise.resolve(!api.isInitialized || api.isInitialized())
      .then(function (ready) {
        return ready && (window.__ucCmp ? api.getConsentDetails() : api.getServicesBaseInfo());
      })
      .then(answer)
      .catch(function () {
        allowed = allowed && false;
      });
  }
  page.on(window, ['UC_UI_INITIALIZED', 'UC_CMP_API_READY', 'UC_UI_CMP_EVENT', 'UC_CONSENT'], ask);
  // Version 2's signal may come before the choice is saved, and a choice made by script may have none.
  page.poll(function () {
    if (allowed === undefined || Date.now() - asked >= ASK_AGAIN_MS) ask();
  });
  return function () {
    return allowed;
  };
}
