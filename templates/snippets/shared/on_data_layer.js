/**
 * Follows the data layer by chaining its push, as Tag Manager does.
 * @param {Host} page
 * @param {(entry: any, early: boolean) => void} run `early` says that the entry was there before we were.
 */
function onDataLayer(page, run) {
  var seen = new window.WeakSet();
  var early = true;
  var checked = 0;
  /** @type {unknown} */
  var lastChecked;

  var see = page.guard(function (entry) {
    if (entry !== Object(entry)) return;
    seen.add(entry);
    // Tag Manager wraps what its templates push. We may have seen that on its way in.
    var inner = entry.getUntrustedMessageValue && entry.getUntrustedMessageValue();
    if (!inner) run(entry, early);
    else if (!seen.has(inner)) see(inner);
  });

  // Sites replace the list, or its push without chaining ours. A withdrawal must still be seen.
  var catchUp = page.guard(function () {
    var layer = window.dataLayer;
    // Only a list that was cut or replaced is read from its start, or each push would cost more than the last.
    var added = layer.slice(layer[checked - 1] === lastChecked ? checked : 0);
    checked = layer.length;
    lastChecked = layer[checked - 1];
    added.forEach(function (entry) {
      if (!seen.has(entry)) see(entry);
    });
  });

  window.dataLayer = window.dataLayer || [];
  page.whenever(
    function () {
      return window.dataLayer;
    },
    function (layer) {
      var push = layer.push;
      layer.push = function () {
        catchUp();
        // First, so that entries which Tag Manager's tags push meanwhile keep their order.
        [].forEach.call(arguments, see);
        return push.apply(this, arguments);
      };
    }
  );
  page.poll(catchUp);
  early = false;
}
