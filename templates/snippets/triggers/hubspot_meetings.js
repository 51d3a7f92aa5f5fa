/** @type {Watcher} */
function watchHubspotMeetings(page, trigger, report) {
  var origins = ['', '-eu1', '-na2', '-na3', '-ap1'].map(function (region) {
    return 'https://meetings' + region + '.hubspot.com';
  });
  onFrameMessage(page, trigger, origins, function (message) {
    if (message.meetingBookSucceeded === true) report({});
  });
}
