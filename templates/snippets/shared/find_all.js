/**
 * The document and its open shadow roots. The first wrappers do not know of those.
 * @param {Host} page
 */
function rootsOf(page) {
  return page.roots || [document];
}

/**
 * @param {Host} page
 * @param {string} selector
 * @returns {any[]}
 */
function findAll(page, selector) {
  return rootsOf(page).flatMap(function (root) {
    return Array.from(root.querySelectorAll(selector));
  });
}
