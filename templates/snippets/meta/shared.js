/**
 * Other pixels share fbq. So it is never paused, nothing page-wide is set, and Meta's storage stays.
 * @returns {Library}
 */
function sharedLibrary() {
  var started = false;
  return {
    open: function () {
      loadLibrary();
      // An init that waits in a shared queue could not be taken back after a no.
      if (started || !libraryReady()) return;
      started = true;
      startPixel();
    },
    shut: function () {},
    erase: function () {},
    pageView: function () {
      // After a first hit the library reports restored pages itself, and routes unless told not to.
      if (!counted.length || (!restoredView && window.fbq.disablePushState))
        return ['trackSingle', pixel, 'PageView'];
    }
  };
}
