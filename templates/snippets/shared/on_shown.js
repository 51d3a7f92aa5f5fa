/**
 * Follows which matches of a selector are shown.
 * @param {Host} page
 * @param {string} selector
 * @param {(node: Element) => unknown} isShown
 * @param {(shown: any[], before: any[], first: boolean) => void} run
 */
function onShown(page, selector, isShown, run) {
  // A look may force a layout. So only this many changes get one at once, and the rest wait for the next poll.
  var LOOKS_BETWEEN_POLLS = 3;
  var looksLeft = 0;
  /** @type {any[] | undefined} */
  var shown;

  function look() {
    // Until the page is parsed, the styles that hide a confirmation may be missing.
    if (document.readyState === 'loading') return;
    var before = shown;
    shown = findAll(page, selector).filter(isShown);
    run(shown, before || [], !before);
  }

  var observer = new window.MutationObserver(
    page.guard(function () {
      if (!looksLeft) return;
      looksLeft--;
      look();
    })
  );
  page.poll(function () {
    rootsOf(page).forEach(function (root) {
      observer.observe(root, { attributes: true, childList: true, subtree: true });
    });
    looksLeft = LOOKS_BETWEEN_POLLS;
    look();
  });
}
