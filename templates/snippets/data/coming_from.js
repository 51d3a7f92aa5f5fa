/**
 * Whether the visitor comes from one of the trigger's paths or hosts.
 * @param {Trigger} trigger
 * @param {Journey} journey
 */
function comesFromListed(trigger, journey) {
  var referrer = document.referrer && parseAddress(document.referrer);
  var isOwnPage = journey.byReferrer && referrer && hostIn(referrer.hostname, trigger.ownHosts);
  var paths = journey.before.concat(referrer && isOwnPage ? referrer.pathname : []);
  // A host counts for the whole visit, as an app may ask something after a payment provider's redirect.
  if (referrer && hostIn(referrer.hostname, trigger.fromHosts)) return true;
  if (journey.before.length && hostIn(window.location.hostname, trigger.fromHosts)) return true;
  return paths.some(function (path) {
    return pathIn(path, trigger.fromPaths);
  });
}
