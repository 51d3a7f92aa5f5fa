/** @type {Watcher} */
function watchElementShown(page, trigger, report) {
  var view, since;
  // A snippet that runs while the page is parsed has missed nothing.
  var late = document.readyState !== 'loading';
  function visible(node) {
    var styled = node.checkVisibility
      ? node.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })
      : window.getComputedStyle(node).visibility === 'visible';
    return styled && node.getBoundingClientRect().height;
  }
  page.on(document, ['click', 'submit', 'keydown'], function () {
    since = 0;
  });
  onShown(page, trigger.selectors.join(), visible, function (shown, before, first) {
    if (view !== page.view) since = Date.now();
    view = page.view;
    // What shows up before the visitor does anything came with the page.
    var arrival = first || WITH_PAGE_MS > Date.now() - since;
    // A framework that redraws a visible confirmation has not confirmed anything new.
    if (shown.length && !before.length)
      report({ early: first && late, arrival: arrival, revisit: arrival && view.revisit });
  });
}
