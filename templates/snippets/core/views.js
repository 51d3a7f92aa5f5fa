/* Follows views: page loads, routes, and returns by Back. */

/** @type {number} */
var viewStart;
/**
 * The id of the view that the page was loaded or restored with.
 * @type {string}
 */
var loadId;
/**
 * Back brought this view out of the browser's cache, as it was left.
 * @type {boolean}
 */
var restoredView;
/**
 * The view may be a copy of an earlier one, which shows its confirmation again.
 * @type {boolean}
 */
var repeatedView;
/**
 * The visitor has clicked, typed or submitted in this view.
 * @type {boolean}
 */
var acted;
/**
 * The last thing that they did may have been a form's success: it was not to follow a link.
 * @type {boolean}
 */
var mayHaveSubmitted;

/**
 * The browser's record of how the page was loaded.
 * @type {any}
 */
var loadEntry = window.performance.getEntriesByType('navigation')[0] || {};

/**
 * @param {boolean} revisit
 * @param {boolean} [isRoute]
 */
function beginView(revisit, isRoute) {
  host.view = { id: String(Math.random()), path: here.pathname, revisit: revisit };
  viewStart = Date.now();
  // A router may show its cached copy of a page when a link leads there, too.
  repeatedView = isRoute ? revisit || !mayHaveSubmitted : revisit && !restoredView;
  acted = mayHaveSubmitted = false;
  if (!isRoute) loadId = host.view.id;
}

/** @param {() => void} changed */
function followViews(changed) {
  /** @param {any} event One of those below, or nothing much from the poll. */
  function look(event) {
    if (!event.persisted && plainPath(here.pathname) === plainPath(host.view.path)) return;
    restoredView = event.persisted;
    beginView(
      restoredView || event.type === 'popstate' || event.navigationType === 'traverse',
      !restoredView
    );
    changed();
  }
  // The entry describes the address that was loaded, which a router may have left before we ran.
  beginView(/reload|back/.test(loadEntry.type) && parseAddress(loadEntry.name).pathname === here.pathname);
  // history.pushState stays untouched. Without the Navigation API, the poll notices a route.
  on(window, ['popstate', 'pageshow'], look);
  onNavigation('currententrychange', look);
  poll(function () {
    look({});
  });
}

/** @param {Event & { target: Element }} event */
function noteActivity(event) {
  var link = event.target.closest('a');
  acted = true;
  mayHaveSubmitted = !link || !link.href || link.pathname === here.pathname;
}

/**
 * Listens to the Navigation API, where there is one. Themes like to have a `navigation` of their own.
 * @param {string | string[]} types
 * @param {(event: any) => void} run
 */
function onNavigation(types, run) {
  if (window.navigation instanceof window.EventTarget) on(window.navigation, types, run);
}
