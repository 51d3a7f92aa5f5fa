/* Facts about what was clicked. */

/**
 * Gives a function that names the link or button of the click that is being handled.
 * @param {Host} page
 * @param {Trigger} trigger
 */
function followClicks(page, trigger) {
  /** @type {any} */
  var click;
  page.on(window, 'click', function (event) {
    click = event;
  });
  /** @param {string} selector */
  function nearest(selector) {
    return click.composedPath().find(function (node) {
      return node.matches && node.matches(selector);
    });
  }
  return function () {
    if (!click || !trigger.isClick) return;
    return nearest('a[href],area[href],button') || nearest(trigger.selectors.join());
  };
}

/**
 * @param {Address} address
 * @param {any} clicked
 */
function fromLinkText(address, clicked) {
  var LONGEST = 100;
  if (!clicked) return;
  // What a visitor has typed is no label.
  var caption = clicked.matches('input[type=submit],input[type=button]') && clicked.value;
  var shown = clicked.matches('textarea,select') || clicked.isContentEditable ? '' : clicked.innerText;
  var picture = clicked.querySelector('img[alt]');
  var text = [caption, shown, clicked.getAttribute('aria-label'), picture && picture.alt, clicked.title]
    .map(function (label) {
      return (label || '').replace(/\s+/g, ' ').trim();
    })
    .find(Boolean);
  // Checked whole, since half an email address would pass.
  return PRIVATE_TEXT.test('text=' + decodeFully(text || ''))
    ? undefined
    : Array.from(text || '')
        .slice(0, LONGEST)
        .join('');
}

/**
 * @param {Address} address
 * @param {any} clicked
 */
function fromLinkUrl(address, clicked) {
  if (!clicked || !clicked.matches('[href]')) return;
  var href = parseAddress(clicked.getAttribute('href')).href.replace(/^(\w+:\/\/)[^/?#]*@/, '$1');
  var page = href.split(/[?#]/)[0];
  if (/^(javascript|data|blob):/.test(page)) return;
  return USES_HASH_ROUTES ? page + (/#!?\/[^?#]*/.exec(href) || '') : page;
}
