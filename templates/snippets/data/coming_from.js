/**
 * Whether the visitor comes from one of the trigger's paths or hosts.
 * @param {Trigger} trigger
 * @param {string} [route] The path that this document showed before, if any.
 */
function comesFromListed(trigger, route) {
  var referrer = document.referrer && parseAddress(document.referrer);
  // The referrer outlasts a route, as when a router tidies up after a payment provider's redirect.
  if (referrer && hostIn(referrer.hostname, trigger.fromHosts)) return true;
  if (route) return pathIn(route, trigger.fromPaths) || hostIn(window.location.hostname, trigger.fromHosts);
  return (
    !!referrer && hostIn(referrer.hostname, trigger.ownHosts) && pathIn(referrer.pathname, trigger.fromPaths)
  );
}
