/** @type {Watcher} */
function watchCalendly(page, trigger, report) {
  onFrameMessage(page, trigger, ['https://calendly.com'], function (message) {
    // The invitee's id, since a group shares the event's.
    var invitee = message.payload && message.payload.invitee;
    if (message.event === 'calendly.event_scheduled')
      report({
        id: String(invitee && invitee.uri)
          .split('/')
          .pop()
      });
  });
}
