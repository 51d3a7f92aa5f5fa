/**
 * Follows how the visitor came to the current view, and what they have done in it.
 * @param {Host} page
 * @returns {Journey}
 */
function followJourney(page) {
  var loaded = (window.performance.getEntriesByType('navigation')[0] || {}).name || window.location.href;
  /** @type {View | undefined} */
  var view;
  var everActed = !!page.pathBefore;
  /** @type {Journey} */
  var journey = { before: [], byReferrer: true, acted: false, submitted: false, entersView: entersView };
  // Some browsers record the loaded address without its fragment.
  if (USES_HASH_ROUTES && !loaded.includes('#')) loaded += window.location.hash;

  function entersView() {
    if (view === page.view) return false;
    var isLoadedView = !view && !page.pathBefore && isViewAddress(page, loaded);
    var left = view ? view.path : page.pathBefore || parseAddress(loaded).pathname;
    journey.before = isLoadedView ? [] : [left];
    journey.loadedWith = isLoadedView ? loaded : undefined;
    // Until the visitor does something, a new route is the router's own redirect.
    journey.byReferrer = !everActed;
    journey.acted = false;
    view = page.view;
    return true;
  }

  page.on(window, ['click', 'submit', 'keydown'], function (event) {
    everActed = journey.acted = true;
    if (event.type === 'submit') journey.submitted = true;
  });
  return journey;
}

/**
 * @param {Host} page
 * @param {string} href
 */
function isViewAddress(page, href) {
  return plainPath(parseAddress(href).pathname) === plainPath(page.view.path);
}
