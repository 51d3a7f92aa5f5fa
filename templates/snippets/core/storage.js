/*
 * What we store, all of it only after a yes. Web storage serves one origin, and cookies the site's other hosts.
 *
 *   localStorage    pixelplan:PIXEL      the yes
 *   cookie          pixelplan_PIXEL      the yes, until the browser is closed
 *   sessionStorage  pixelplan:PIXEL      the tab's last hits
 *   cookie          pixelplan_PIXEL_v1   the last minute's hits
 *
 * A no is stored nowhere. Other pages know it by the yes being gone.
 * Any of these functions may throw, where the browser blocks storage.
 */

/** All that is kept of a hit. What the site handed to `track` is not among it. */
var STORED_FIELDS = 'key id time via form view visit path command params call'.split(' ');

/** @type {string} */
var storageName;
/** @type {string} */
var yesCookie;
/** @type {string} */
var hitsCookie;
/**
 * This page has stored its yes. It does so once, or it would undo a no that it has not heard of.
 * @type {unknown}
 */
var yesStored;
/**
 * This page has seen the yes in the cookie, so cookies work and a missing one means something.
 * @type {unknown}
 */
var yesSeen;
/**
 * The sent hits that a no has removed. Some banners say no and then yes on every page.
 * @type {Hit[]}
 */
var erasedHits = [];

function storeYes() {
  yesStored = true;
  writeCookie(yesCookie, 'granted');
  yesSeen = readCookie(yesCookie);
  window.localStorage[storageName] = 'granted';
}

/** Tells the site's other pages of a no. */
function eraseYes() {
  yesStored = yesSeen = false;
  removeCookie(yesCookie);
  delete window.localStorage[storageName];
}

/**
 * Whether the stored yes is still there, so that no other page has had a no since this one's yes.
 * @param {boolean} inDoubt Then the origin's own entry must be there too. A page in use goes by the cookie
 *   alone, since sites clear their local storage for reasons of their own.
 */
function yesStands(inDoubt) {
  if (readCookie(yesCookie)) yesSeen = true;
  else if (yesSeen) return false;
  return !inDoubt || window.localStorage[storageName];
}

/** @returns {Hit[]} */
function tabHits() {
  return JSON.parse(window.sessionStorage[storageName] || '[]');
}

/** @returns {Hit[]} */
function siteHits() {
  return JSON.parse(decode(readCookie(hitsCookie) || '[]'));
}

/**
 * Either store may be blocked or damaged.
 * @returns {any[]}
 */
function storedHits() {
  return [attempt(tabHits), attempt(siteHits)].flat().filter(Boolean);
}

/** @param {Hit} hit */
function isRecent(hit) {
  return CARRY_SECONDS * 1000 > Date.now() - hit.time;
}

/** @param {Hit} hit */
function storeHit(hit) {
  // Each page has a page view of its own.
  if (hit.key === 'PageView') return;
  var recent = siteHits().concat(hit).filter(isRecent);
  do {
    var text = encodeURIComponent(JSON.stringify(recent, STORED_FIELDS));
    recent.shift();
  } while (text.length > MOST_COOKIE_LENGTH);
  writeCookie(hitsCookie, text, CARRY_SECONDS);
  window.sessionStorage[storageName] = JSON.stringify(
    tabHits().concat(hit).slice(-MOST_STORED),
    STORED_FIELDS
  );
}

function eraseHits() {
  erasedHits = erasedHits.concat(storedHits().filter(isSent));
  removeCookie(hitsCookie);
  delete window.sessionStorage[storageName];
}
