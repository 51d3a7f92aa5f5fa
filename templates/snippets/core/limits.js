/* Every timing and limit of the core. */

/** How often we look for late vendors, routes and a changed answer. */
var POLL_MS = 250;
/** How long `done` waits after a hit, as it often redirects. */
var DONE_DELAY_MS = 500;
/** Two signals this close are one success. */
var SAME_SUCCESS_MS = 2000;
/** How long a thank-you page may take to follow its form. */
var FORM_TO_THANKS_MS = 30000;
/** What shows up this soon in a view, before the visitor does anything, came with the page. */
var WITH_PAGE_MS = 10000;
/** How long an unsent hit is kept for the next page, and a sent one for the site's other hosts. */
var CARRY_SECONDS = 60;
/** Ninety days, as Meta's library sets them. */
var META_COOKIE_SECONDS = 7776000;

/** Actions that wait for the consent platform or for their snippet. */
var MOST_WAITING = 100;
/** Hits that a tab remembers. */
var MOST_STORED = 50;
/** Servers refuse a request whose cookies are too long. */
var MOST_COOKIE_LENGTH = 2000;
