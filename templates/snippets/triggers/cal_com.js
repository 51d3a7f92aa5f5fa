/**
 * The message itself, since the embed script relays it without checking its origin.
 * @type {Watcher}
 */
function watchCalCom(page, trigger, report) {
  onFrameMessage(page, trigger, ['https://app.cal.com', 'https://cal.com'], function (message) {
    if (
      message.originator === 'CAL' &&
      message.type === 'bookingSuccessfulV2' &&
      !message.data.paymentRequired
    ) {
      report({ form: message.data.eventTypeId, id: message.data.uid });
    }
  });
}
