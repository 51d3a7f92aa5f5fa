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
 * When the visitor last did something that may have led to a new success in this view, or 0.
 * If one was counted on this path since then, the view only shows its confirmation again.
 * @type {number}
 */
var viewCause;
/**
 * The visitor has clicked, typed or submitted in this view.
 * @type {boolean}
 */
var acted;
/** When they last did so, or 0 if that was to follow a link, which sends no form. */
var submitTime = 0;

/**
 * The browser's record of how the page was loaded.
 * @type {any}
 */
var loadEntry = window.performance.getEntriesByType('navigation')[0] || {};
/**
 * Not every browser has it, and themes like to have a `navigation` of their own.
 * @type {any}
 */
var navigationApi = window.navigation instanceof window.EventTarget && window.navigation;

/**
 * @param {boolean} revisit
 * @param {boolean} [isRoute]
 */
function beginView(revisit, isRoute) {
  host.view = { id: String(Math.random()), path: here.pathname, revisit: revisit };
  viewStart = Date.now();
  // A server prints a new success for a new request. A router may show its cached copy of a page.
  viewCause = isRoute ? submitTime : viewStart;
  if (revisit && !restoredView) viewCause = 0;
  acted = false;
  if (!isRoute) loadId = host.view.id;
}

/** @param {() => void} changed */
function followViews(changed) {
  /** @param {any} event One of those below, or nothing much from the poll. */
  function look(event) {
    if (!event.persisted && plainPath(here.pathname) === plainPath(host.view.path)) return;
    restoredView = event.persisted;
    if (USES_COMING_FROM) host.pathBefore = host.view.path;
    beginView(
      USES_HASH_ROUTES
        ? restoredView || isRouteRevisit(event)
        : restoredView || event.type === 'popstate' || event.navigationType === 'traverse',
      !restoredView
    );
    changed();
  }
  // The entry describes the address that was loaded, which a router may have left before we ran.
  if (USES_HASH_ROUTES) beginView(/reload|back/.test(loadEntry.type) && isLoadedRoute());
  else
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
  // Themes open a tab or a dialog by clicking it while the page loads.
  if (!event.isTrusted && document.readyState !== 'complete') return;
  if (USES_HASH_ROUTES) link = link && routed(link);
  acted = true;
  submitTime = link && link.href && link.pathname !== here.pathname ? 0 : Date.now();
}

/**
 * @param {string | string[]} types
 * @param {(event: any) => void} run
 */
function onNavigation(types, run) {
  if (navigationApi) on(navigationApi, types, run);
}
