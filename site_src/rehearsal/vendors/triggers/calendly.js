// Imitates Calendly.
window.pixelplanVendors.triggers.calendly = ({ post }) => {
  const home = "https://calendly.com";
  const event = { uri: "https://api.calendly.com/scheduled_events/group" };
  const message = (name) => ({ id, origin = home }) =>
    post(origin, { event: `calendly.${name}`, payload: { event, invitee: { uri: `${event.uri}/invitees/${id}` } } });
  return {
    origin: home,
    succeed: message("event_scheduled"),
    lookAlikes: {
      "time picked": message("date_and_time_selected"),
      "calendar opened": message("event_type_viewed"),
      "profile opened": message("profile_page_viewed"),
    },
  };
};
