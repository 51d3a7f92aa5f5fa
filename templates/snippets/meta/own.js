/**
 * fbq is ours alone. So a shut gate also locks Meta's library and whatever else calls it, and a no removes
 * what it has stored.
 * @returns {Library}
 */
function ownLibrary() {
  /** @type {any} */
  var fbq;
  var started;
  var locked;

  /** A grant replays the queue, so nothing but set-up may be left in it. */
  function clearQueue() {
    for (var i = fbq.queue.length; i--;) {
      if (!fbq.callMethod || !/^(init|set|data|opt)/.test(fbq.queue[i][0])) fbq.queue.splice(i, 1);
    }
  }

  return {
    open: function () {
      fbq = loadLibrary();
      if (locked) {
        locked = false;
        clearQueue();
        fbq('consent', 'grant');
      }
      if (started) return;
      started = fbq.disablePushState = true;
      if (plan.beforeInit) plan.beforeInit(fbq);
      startPixel();
    },
    shut: function () {
      if (!fbq) return;
      clearQueue();
      // A revoke on the stub's queue would hide every later grant from the library.
      if (!fbq.callMethod) started = false;
      else if (!locked) {
        locked = true;
        fbq('consent', 'revoke');
      }
    },
    erase: function () {
      ['_fbp', '_fbc', '_fbleid'].forEach(removeCookie);
      ['multiFbc', 'aemSource', 'lastExternalReferrer', 'lastExternalReferrerTime'].forEach(function (name) {
        delete window.localStorage[name];
      });
    },
    pageView: function () {
      // The library drops a second PageView that comes by `track`, such as a forgotten base code's.
      return counted.length || unsent.length ? ['trackSingle', pixel, 'PageView'] : ['track', 'PageView'];
    }
  };
}
