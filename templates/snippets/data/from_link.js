/* Facts about what was clicked. */

/**
 * What has been clicked on this page.
 * @type {string[]}
 */
var clickedLinks = [];

/**
 * Gives a function that describes the click behind a signal, and lets each link count once in a view.
 * @param {Host} page
 * @param {Trigger} trigger
 * @param {Sources} sources
 * @returns {(signal: Signal) => Clicked}
 */
function followClicks(page, trigger, sources) {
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
  return function (signal) {
    var link = nearest('a[href],area[href]');
    var target = link && parseAddress(link.getAttribute('href'));
    var clicked = {
      text: labelOf(nearest('a[href],area[href],button') || nearest(trigger.selectors.join())),
      url: target && withoutQuery(target.href)
    };
    signal.view += ':' + placeIn(clickedLinks, clicked.url || clicked.text || '');
    // The path of a page without the pixel must not reach Meta this way either.
    return target && hostIn(target.hostname, sources.ownHosts) && pathIn(target.pathname, sources.noPixelOn)
      ? {}
      : clicked;
  };
}

/** @param {any} element */
function labelOf(element) {
  var LONGEST = 100;
  var TYPED = 'textarea,select,[contenteditable]';
  var caption = element.matches('input[type=submit],input[type=button]') && element.value;
  // What a visitor has typed or chosen is no label.
  var holdsInput = element.isContentEditable || element.matches(TYPED) || element.querySelector(TYPED);
  var picture = element.querySelector('img[alt]');
  var text = [
    caption,
    !holdsInput && element.innerText,
    element.getAttribute('aria-label'),
    picture && picture.alt,
    element.title
  ]
    .map(function (label) {
      return (label || '').replace(/\s+/g, ' ').trim();
    })
    .find(Boolean);
  // Checked whole, since half an email address would pass.
  if (text && !PRIVATE_TEXT.test('text=' + decodeFully(text)))
    return Array.from(text).slice(0, LONGEST).join('');
}

/** @param {string} href */
function withoutQuery(href) {
  var page = href.split(/[?#]/)[0].replace(/^(\w+:\/\/)[^/]*@/, '$1');
  if (/^(javascript|data|blob):/.test(page)) return;
  return USES_HASH_ROUTES ? page + (/#!?\/[^?#]*/.exec(href) || '') : page;
}

/** @type {PageFact} */
function fromLinkText(address, clicked) {
  return clicked && clicked.text;
}

/** @type {PageFact} */
function fromLinkUrl(address, clicked) {
  return clicked && clicked.url;
}
