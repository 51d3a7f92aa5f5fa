/**
 * Reports a click on or inside an element that `wanted` accepts.
 * @param {Host} page
 * @param {Trigger} trigger
 * @param {Reporter} report
 * @param {(node: Element) => boolean} wanted
 */
function onClick(page, trigger, report, wanted) {
  page.on(window, 'click', function (event) {
    // The composed path reaches into open shadow roots, which closest() does not leave.
    var path = event.composedPath().filter(function (node) {
      return node.matches;
    });
    if (
      trigger.within &&
      !path.some(function (node) {
        return node.matches(trigger.within);
      })
    )
      return;
    if (!path.some(wanted)) return;
    // The poll may not have seen a new route yet.
    page.update();
    report({ view: page.view.id });
  });
}
