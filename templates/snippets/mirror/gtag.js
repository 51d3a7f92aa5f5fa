/** @type {Announcer} */
function announceByGtag(event, mirror, params, id) {
  /**
   * @param {string} name
   * @param {Params} fields
   */
  function send(name, fields) {
    fields.pixelplan_action = event.key;
    // The round trip drops what is undefined.
    (window.gtag || pushCommand)('event', name, JSON.parse(JSON.stringify(fields)));
  }
  var order = mirror.name === 'purchase' ? id : undefined;
  send(mirror.name, Object.assign({ transaction_id: order, event_id: id, send_to: mirror.ga4 }, params));
  if (mirror.ads)
    send('conversion', {
      send_to: mirror.ads,
      value: params.value,
      currency: params.currency,
      transaction_id: id
    });
}

/** What Google's own `gtag` does, for a page on which that comes later or through Tag Manager. */
function pushCommand() {
  window.dataLayer = window.dataLayer || [];
  window.dataLayer.push(arguments);
}
