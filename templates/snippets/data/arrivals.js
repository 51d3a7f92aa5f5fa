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
        signal.form = arrival.met;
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
  var loaded = (window.performance.getEntriesByType('navigation')[0] || {}).name || '';
  /** @type {Arrival[]} Those of this view. */
  var arrivals = [];
  /** @type {string | undefined} The path that this document showed before. */
  var before;
  var view, lastMet, acted, submitted;

  /** @param {string} href */
  function see(href) {
    var met = metByAddress(trigger, href);
    var changed = met !== lastMet;
    lastMet = met;
    if (!met) before = pathIn(view.path, trigger.paths) ? view.path : before;
    if (!met || !changed) return;
    var known = arrivals.some(function (arrival) {
      return arrival.met === met;
    });
    // Back and Forward bring a query back too, so only another form makes it count again in a view.
    if (known && !submitted) return;
    submitted = false;
    arrivals.push({
      id: view.id + (arrivals.length ? ':' + arrivals.length : ''),
      path: view.path,
      revisit: view.revisit && !acted,
      at: href,
      met: met,
      expected: !trigger.comesFrom || trigger.comesFrom(trigger, before)
    });
  }

  function enterView() {
    var first = !view;
    before = first ? parseAddress(loaded).pathname : view.path;
    view = page.view;
    arrivals = [];
    lastMet = acted = undefined;
    // A router may have left the loaded page, or removed its query, before we ran.
    if (!first || plainPath(before || '') !== plainPath(view.path)) return;
    before = undefined;
    see(loaded);
  }

  /** @param {boolean} [again] */
  function look(again) {
    var told = view === page.view && !again ? arrivals.length : 0;
    if (view !== page.view) enterView();
    // The wrapper may not have seen a new route yet.
    if (plainPath(parseAddress(window.location.href).pathname) === plainPath(view.path))
      see(window.location.href);
    arrivals.slice(told).forEach(run);
  }

  page.on(window, ['click', 'submit', 'keydown'], function (event) {
    acted = true;
    submitted = submitted || event.type === 'submit';
  });
  if (window.navigation instanceof window.EventTarget) {
    page.on(window.navigation, 'currententrychange', function (event) {
      if (event.navigationType === 'traverse') acted = submitted = false;
      look();
    });
  }
  page.views.push(page.guard(look.bind(null, true)));
  page.poll(look.bind(null, false));
}

/**
 * Names the `where` values that an address holds, if it is one of the trigger's.
 * @param {Trigger} trigger
 * @param {string} href
 */
function metByAddress(trigger, href) {
  var address = parseAddress(href);
  var query = new window.URLSearchParams(address.search);
  if (pathIn(address.pathname, trigger.paths))
    return metConditions(trigger.where || [], query.getAll.bind(query));
}
