// Imitates an embedded tool that has no trigger of its own. Such tools post an object or JSON text.
// `message` is what marks a success, and `home` the tool's origin.
window.pixelplanVendors.triggers.frame_message = ({ post, home = "https://tool.example", message = { type: "submitted" } }) => {
  function report({ id, data, origin = home, asText }) {
    const whole = { event_id: id, ...message, ...data };
    return post(origin, asText ? JSON.stringify(whole) : whole);
  }
  return {
    origin: home,
    succeed: report,
    lookAlikes: {
      "another message": () => post(home, { frameHeight: 480 }),
      "another origin": (given) => report({ ...given, origin: "https://another-site.example" }),
    },
  };
};
