// Imitates a visit to a page.
window.pixelplanVendors.triggers.page = (tools) => window.pixelplanVendors.pages(tools);
