// Imitates taps on a text message link.
window.pixelplanVendors.triggers.sms_link = (tools) =>
  window.pixelplanVendors.links(tools, "sms:+15555550100?body=Hi", {
    "a share button": "sms:?&body=Look%201",
    "a share button with an encoded blank": "sms:%20?body=Look",
    "a phone link": "tel:1",
  });
