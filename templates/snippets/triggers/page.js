/** @type {Watcher} */
function watchPage(page, trigger, report) {
  // A frame leaves the count to a page around it that is on one of the paths too.
  var parentCounts = page.guard(function () {
    var parent = window.parent;
    return (
      window.top !== window &&
      parent.pixelplan &&
      pathIn(USES_HASH_ROUTES ? routePath(parent.location) : parent.location.pathname, trigger.paths)
    );
  });
  onPath(page, trigger, function (view) {
    if (!parentCounts()) report({ view: view.id });
  });
}
