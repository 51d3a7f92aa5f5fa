/**
 * The adapter for a page that tests its query or the page before, or that is mirrored and so cannot wait for
 * the consent platform. An arrival outlasts its query, which sites like to remove at once, and is reported
 * again whenever consent changes in its view.
 * @type {Watcher}
 */
function watchArrivals(page, trigger, report) {
  var journey = followJourney(page);
  /** @type {Arrival[]} Those of this view. */
  var arrivals = [];
  /** @type {string | undefined} What the address met when we last looked. */
  var lastMet;
  /** Under `hash_routes`, the page's own query outlasts the route for which it counted. */
  var spentQuery = '';
  // A frame leaves a page visit to a page around it that counts it too.
  var parentCounts = page.guard(function () {
    var parent = window.parent;
    return window.top !== window && parent.pixelplan && metByAddress(trigger, parent.location.href);
  });

  /** @param {string} href */
  function see(href) {
    var met = metByAddress(trigger, href.replace(spentQuery, ''));
    var changed = met !== lastMet;
    lastMet = met;
    // A form's own page can be the one before its thank-you query.
    if (!met && !journey.before.includes(page.view.path)) journey.before.push(page.view.path);
    if (!met || !changed) return;
    var known = arrivals.some(function (arrival) {
      return arrival.met === met;
    });
    // Back and Forward bring a query back too, so only another form makes it count again in a view.
    if (known && !journey.submitted) return;
    journey.submitted = false;
    arrivals.push({
      id: page.view.id + (arrivals.length ? ':' + arrivals.length : ''),
      revisit: page.view.revisit && !journey.acted,
      at: href,
      met: met,
      expected: !trigger.comesFrom || trigger.comesFrom(trigger, journey)
    });
  }

  /** @param {Arrival} arrival */
  function tell(arrival) {
    var signal = { view: arrival.id, at: arrival.at, form: arrival.met };
    if (!arrival.expected) page.log(String(trigger.key), 'withheld', 'other-referrer');
    else if (trigger.thanks) report(Object.assign(signal, { arrival: true, revisit: arrival.revisit }));
    else if (!parentCounts()) report(signal);
  }

  /** @param {boolean} again Arrivals that were reported before are reported too. */
  function look(again) {
    var told = again ? 0 : arrivals.length;
    if (journey.entersView()) {
      if (USES_HASH_ROUTES && arrivals.length) spentQuery = window.location.search;
      arrivals = [];
      lastMet = undefined;
      told = 0;
      // A router may have removed the query before we ran.
      if (journey.loadedWith) see(journey.loadedWith);
    }
    // The wrapper may not have seen a new route yet.
    if (isViewAddress(page, window.location.href)) see(window.location.href);
    arrivals.slice(told).forEach(tell);
  }

  if (window.navigation instanceof window.EventTarget) {
    page.on(window.navigation, 'currententrychange', function (event) {
      if (event.navigationType === 'traverse') journey.acted = journey.submitted = false;
      look(false);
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
  if (!pathIn(address.pathname, trigger.paths)) return;
  return metConditions(trigger.where || [], function (name) {
    // A route's value comes first, and hides the page's.
    return USES_HASH_ROUTES ? query.getAll(name).slice(0, 1) : query.getAll(name);
  });
}
