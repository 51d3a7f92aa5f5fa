// Imitates HubSpot Meetings.
window.pixelplanVendors.triggers.hubspot_meetings = ({ post }) => {
  const home = "https://meetings.hubspot.com";
  const message = (data) => ({ origin = home }) => post(origin, data);
  return {
    origin: home,
    succeed: message({ meetingBookSucceeded: true }),
    lookAlikes: { "booking failed": message({ meetingBookSucceeded: false }), "calendar opened": message({ height: 700 }) },
  };
};
