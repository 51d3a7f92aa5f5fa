// Imitates taps on a phone link.
window.pixelplanVendors.triggers.phone_link = (tools) =>
  window.pixelplanVendors.links(tools, "tel:+15555550100", { "a page about phones": "/tel:help", "an email link": "mailto:a@b.example" });
