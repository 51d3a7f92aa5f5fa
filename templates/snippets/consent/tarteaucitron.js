/** @type {ConsentReader} */
function readTarteaucitron(page, category) {
  page.on(
    document,
    [category + '_added', category + '_allowed', category + '_disallowed', 'tac.consent_updated'],
    page.update
  );
  return function () {
    var banner = window.tarteaucitron;
    // Until the service is added, a stored yes has not been read.
    if (banner && (banner.state[category] !== undefined || (banner.added && banner.added[category])))
      return banner.state[category] === true;
  };
}
