// Imitates a site that asks no one.
window.pixelplanVendors.platforms.none = () => ({ install() {}, announce() {} });
