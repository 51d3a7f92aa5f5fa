/* Tells a new route in the fragment from one that a reload, Back or Forward shows again. */

/**
 * The routes that Back leads to, the nearest last.
 * @type {string[]}
 */
var routesBehind = [];
/** @type {string[]} */
var routesLeft = [];
var historyLength = window.history.length;

/**
 * Whether the route that has just begun is shown again. `popstate` alone does not say so, as it also fires
 * for a new fragment. A browser with the Navigation API never gets as far as that guess.
 * @param {any} event
 */
function isRouteRevisit(event) {
  var path = plainPath(here.pathname);
  var left = plainPath(host.view.path);
  var isBehind = routesBehind[routesBehind.length - 1] === path;
  var isAhead = !acted && (host.view.revisit || routesLeft.includes(path));
  // A new entry has no state, and makes the history longer unless it replaces others.
  var isOldEntry = !!event.state || (historyLength === window.history.length && (isBehind || isAhead));
  var revisit = event.type === 'popstate' ? isOldEntry : event.navigationType === 'traverse';
  if (revisit && isBehind) routesBehind.pop();
  else routesBehind.push(left);
  routesLeft.push(left);
  historyLength = window.history.length;
  return revisit;
}

/** Whether the page still shows what was loaded. Some browsers record that without its fragment. */
function isLoadedRoute() {
  var fragment = loadEntry.name.includes('#') ? '' : window.location.hash;
  return parseAddress(loadEntry.name + fragment).pathname === here.pathname;
}
