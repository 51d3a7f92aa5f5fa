/** @type {ConsentReader} */
function readShopify(page) {
  page.on(document, 'visitorConsentCollected', page.update);
  page.whenever(
    function () {
      return window.Shopify && window.Shopify.loadFeatures;
    },
    function () {
      window.Shopify.loadFeatures([{ name: 'consent-tracking-api', version: '0.1' }], page.update);
    }
  );
  return function () {
    var privacy = window.Shopify && window.Shopify.customerPrivacy;
    if (privacy) return privacy.marketingAllowed() === true && privacy.saleOfDataAllowed() === true;
  };
}
