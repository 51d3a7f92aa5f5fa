/**
 * Puts the values that lie deeper in a signal's data, or on the page, under their parameters' names. That is
 * done at once, since the site may change its objects while the action waits.
 * @param {PlannedEvent & { sources: Sources }} event
 */
function withSources(event) {
  event.readTrack = function (action) {
    readSources(event.sources, action, true);
  };
  return wrapWatchers(event, function (watch, page, trigger, report) {
    var clicks = trigger.isClick && event.sources.followClicks;
    var clickOf = clicks && clicks(page, trigger, event.sources);
    watch(page, trigger, function (signal) {
      readSources(event.sources, signal, false, clickOf ? clickOf(signal) : undefined);
      report(signal);
    });
  });
}

/**
 * @param {Sources} sources
 * @param {Signal} signal
 * @param {boolean} byName `track` takes a value by its parameter's name too. In a push, that may be anything.
 * @param {Clicked} [clicked]
 */
function readSources(sources, signal, byName, clicked) {
  var given = (signal.siteData = signal.data);
  var data = (signal.data = Object.assign({}, given));
  var address = parseAddress(signal.at || window.location.href);
  Object.entries(sources.paths || {}).forEach(function (entry) {
    var found = valuesAt(given, entry[1]);
    if (found.length)
      data[entry[0]] = entry[1].includes('*') || Array.isArray(found[0]) ? found.flat() : found[0];
    else if (!byName) delete data[entry[0]];
  });
  Object.entries(sources.fromPage || {}).forEach(function (entry) {
    data[entry[0]] = entry[1](address, clicked);
  });
  if (sources.currency) {
    var currencies = sources.currency.flatMap(function (path) {
      return valuesAt(given, path);
    });
    data.currency = currencies.find(function (code) {
      return code !== '';
    });
  }
  // A form tool's own id stays, as such a signal has no data.
  if (sources.id && given && !(byName && signal.id)) signal.id = valuesAt(given, sources.id)[0];
}
