// Handed out as one line. Pasted copies live for years, so the messages on `q` must keep their shape.
// An element with id="pixelplan" is a global too, but has no `q`.
if (!(window.pixelplan || {}).q)
  window.pixelplan = {
    q: [],
    track: function (key, params, options) {
      var LONGEST_WAIT_MS = 750;
      var done = options && options.done;
      var call = {
        type: 'track',
        key: key,
        data: params,
        id: options && options.eventID,
        at: window.location.href,
        time: Date.now()
      };
      if (USES_MATCH) call.match = options && options.match;
      call.done = function () {
        var run = done;
        done = null;
        if (typeof run === 'function') run(call.sent === true);
      };
      // The timer is here, so that `done` runs even if the wrapper never loads.
      window.setTimeout(call.done, LONGEST_WAIT_MS);
      window.pixelplan.q.push(call);
    },
    setConsent: function (yes) {
      window.pixelplan.q.push({ type: 'consent', yes: yes });
    },
    status: function () {
      return { consent: 'waiting', pixel: null, version: null };
    }
  };
