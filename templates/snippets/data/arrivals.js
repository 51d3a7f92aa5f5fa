/* Page triggers that test the query or the page before, or that cannot wait for the consent platform. */

/**
 * Shows a page's plain watcher only the arrivals that count.
 * @param {PlannedEvent} event
 */
function withArrivals(event) {
  return wrapWatchers(event, function (watch, page, trigger, report) {
    if (!trigger.paths) return watch(page, trigger, report);
    followArrivals(page, trigger, function (arrival) {
      if (!arrival.expected) return page.log(event.key, 'withheld', 'other-referrer');
      watch(Object.assign({}, page, { decided: true, view: arrival, views: [] }), trigger, function (signal) {
        signal.at = arrival.at;
        report(signal);
      });
    });
  });
}

/**
 * Runs for an arrival when it happens, and again whenever consent changes in its view. The arrival outlasts
 * its query, which sites like to remove at once.
 * @param {Host} page
 * @param {Trigger} trigger
 * @param {(arrival: Arrival) => void} run
 */
function followArrivals(page, trigger, run) {
  /** @type {any} */
  var loaded = window.performance.getEntriesByType('navigation')[0] || {};
  /** @type {Arrival | undefined} */
  var arrival;
  /** @type {string | undefined} The path that this document showed before. */
  var before;
  var view, matched, acted, submitted;

  /** Returns whether the address makes a new arrival. */
  function arrives(/** @type {string} */ href) {
    var begins = !matched;
    matched = isTriggerAddress(trigger, href);
    // Back and Forward bring a query back too, so only another form makes a second arrival in a view.
    if (!matched || !begins || (arrival && !submitted)) return false;
    submitted = false;
    arrival = {
      id: arrival ? arrival.id + '+' : view.id,
      path: view.path,
      revisit: view.revisit && !acted,
      at: href,
      expected: !trigger.comesFrom || trigger.comesFrom(trigger, before)
    };
    return true;
  }

  function isNewArrival() {
    var found = false;
    if (view !== page.view) {
      var first = !view;
      before = first ? parseAddress(loaded.name || '').pathname : view.path;
      view = page.view;
      arrival = matched = acted = undefined;
      // A router may have left the loaded page, or removed its query, before we ran.
      if (first && plainPath(before || '') === plainPath(view.path)) {
        before = undefined;
        found = arrives(loaded.name || '');
      }
    }
    found = (pathIn(view.path, trigger.paths) && arrives(window.location.href)) || found;
    if (!matched && pathIn(view.path, trigger.paths)) before = view.path;
    return found;
  }

  function look() {
    if (isNewArrival() && arrival) run(arrival);
  }

  page.on(window, ['click', 'submit', 'keydown'], function (event) {
    acted = true;
    submitted = submitted || event.type === 'submit';
  });
  page.views.push(
    page.guard(function () {
      isNewArrival();
      if (arrival) run(arrival);
    })
  );
  if (window.navigation instanceof window.EventTarget) page.on(window.navigation, 'currententrychange', look);
  page.poll(look);
}

/**
 * @param {Trigger} trigger
 * @param {string} href
 */
function isTriggerAddress(trigger, href) {
  var address = parseAddress(href);
  var query = new window.URLSearchParams(address.search);
  return (
    pathIn(address.pathname, trigger.paths) && !!metConditions(trigger.where || [], query.getAll.bind(query))
  );
}
