/**
 * Whether two signals stand for one success.
 * @param {Hit} earlier
 * @param {Hit} hit
 */
function sameSuccess(earlier, hit) {
  var gap = Math.abs(hit.time - earlier.time);
  var confirmsEarlierView = hit.withPage && earlier.visit !== hit.visit;
  if (earlier.key !== hit.key) return false;
  if (earlier.id && hit.id) return earlier.id === hit.id;
  if (hit.view && earlier.view === hit.view) return true;
  // A reload, Back or a router shows the confirmation again.
  if (confirmsEarlierView && earlier.time >= hit.cause && earlier.path === hit.path) return true;
  // Two triggers of one event. A thank-you page needs time to load after its form.
  if (earlier.via !== hit.via)
    return (hit.arrival || confirmsEarlierView ? FORM_TO_THANKS_MS : SAME_SUCCESS_MS) > gap;
  // Another view counts anew, but a router may arrive twice, by way of a redirect.
  if (hit.view && !hit.arrival) return false;
  return earlier.form === hit.form && SAME_SUCCESS_MS > gap;
}
