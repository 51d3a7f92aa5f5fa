/**
 * Announcements that wait their turn.
 * @type {(() => void)[]}
 */
var unannounced = [];

/**
 * Runs an announcement after the site's own push has entered the data layer. While the page is parsed it waits
 * longer, since Google's consent default and the data layer itself may stand below our code.
 * @param {() => void} run
 */
function whenGoogleIsSetUp(run) {
  unannounced.push(run);
  if (document.readyState !== 'loading') return window.Promise.resolve().then(announceWaiting);
  on(window, ['DOMContentLoaded', 'pagehide'], announceWaiting);
}

function announceWaiting() {
  unannounced.splice(0).forEach(attempt);
}
