// Imitates taps on a WhatsApp link.
window.pixelplanVendors.triggers.whatsapp_link = (tools) =>
  window.pixelplanVendors.links(tools, "https://wa.me/15555550100?text=Hi", {
    "a share button": "https://wa.me/?text=Look%201",
    "a share button of the API": "https://api.whatsapp.com/send?text=1",
    "a share button of the app": "whatsapp://send?text=1",
    "a share button with an encoded blank": "https://api.whatsapp.com/send?phone=%20&text=Look",
    "a similar host": "https://wa.me.other.example/15555550100",
  });
