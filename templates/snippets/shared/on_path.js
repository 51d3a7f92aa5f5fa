/**
 * Runs on one of the trigger's paths, when the view begins and whenever consent changes.
 * @param {Host} page
 * @param {Trigger} trigger
 * @param {(view: View) => void} run
 */
function onPath(page, trigger, run) {
  var look = page.guard(function () {
    if (page.decided && pathIn(page.view.path, trigger.paths)) run(page.view);
  });
  page.views.push(look);
  look();
}
