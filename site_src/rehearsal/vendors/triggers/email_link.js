// Imitates taps on an email link.
window.pixelplanVendors.triggers.email_link = (tools) =>
  window.pixelplanVendors.links(tools, "mailto:office@b.example", {
    "a share button": "mailto:?subject=Look",
    "a share button with a blank": "mailto: ?subject=Look",
    "a share button with an encoded blank": "mailto:%20?subject=Look",
    "a phone link": "tel:1",
  });
