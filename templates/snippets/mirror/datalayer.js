/** @type {Announcer} */
function announceByDatalayer(event, mirror, params, id) {
  /** @type {Params} */
  var push = {};
  // Tag Manager remembers each key until a later push overwrites it.
  ['value', 'currency'].concat(Object.keys(event.accepts || {})).forEach(function (name) {
    push[name] = undefined;
  });
  window.dataLayer = window.dataLayer || [];
  window.dataLayer.push(
    Object.assign(push, params, { event: mirror.name, pixelplan_action: event.key, event_id: id })
  );
}
