/**
 * Listens to a jQuery event, which never reaches addEventListener.
 * @param {Host} page
 * @param {string} type
 * @param {(event: any, ...extra: any[]) => void} run
 */
function onJquery(page, type, run) {
  page.whenever(
    function () {
      return window.jQuery;
    },
    function (jQuery) {
      jQuery(document).on(type, page.guard(run));
    }
  );
}
