// Imitates an arrival at a thank-you page.
window.pixelplanVendors.triggers.thank_you_page = (tools) => window.pixelplanVendors.pages(tools);
