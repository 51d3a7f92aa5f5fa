/**
 * Reports a click on a link whose address matches.
 * @param {Host} page
 * @param {Trigger} trigger
 * @param {Reporter} report
 * @param {RegExp} address
 */
function onLink(page, trigger, report, address) {
  onClick(page, trigger, report, function (node) {
    // Share buttons often have a blank where the recipient would be.
    return node.matches('a,area') && address.test(String(node.getAttribute('href')).replace(/\s|%20/g, ''));
  });
}
