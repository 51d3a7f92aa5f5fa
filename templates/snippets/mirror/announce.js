/* Announces each success to Google's tools. Their own consent handling applies, so nothing here is stored. */

/** @type {Action[]} */
var announced = [];

/**
 * Whether a signal is only our own announcement, heard by a data layer trigger.
 * @param {Signal} signal
 */
function isAnnouncement(signal) {
  return !!signal.data && signal.data.pixelplan_action;
}

/** @param {PlannedEvent} event */
function isForMeta(event) {
  return 'send' in event;
}

/**
 * @param {Action} action
 * @param {PlannedEvent} event
 * @param {Mirror} mirror
 */
function announce(action, event, mirror) {
  if (!pixel || reasonToDrop(action, plan, true, false)) return;
  var query = new window.URLSearchParams(parseAddress(action.at).search);
  var params = Object.assign({}, event.params);
  // An action that Meta gets too has its values logged when its hit is made.
  var page = isForMeta(event) ? Object.assign({}, host, { log: function () {} }) : host;
  if (event.accepts) event.values(page, event, params, action.data, query);
  var id = eventId(action.id) || eventId(event.idQuery && query.get(event.idQuery));
  var success = Object.assign({}, action, { id: id, match: undefined, details: undefined });
  if (reasonToReject(success, event, params)) return;
  if (!noteIfNew(success) || mayRepeatEarlierPage(action, event, mirror)) return;
  action.announced = true;
  log(action.key, 'announced');
  whenGoogleIsSetUp(function () {
    mirror.to(event, mirror, params, id);
  });
}

/**
 * Notes a success, and tells whether it is new: to this page, and to the hits that others have stored.
 * @param {Action} action
 */
function noteIfNew(action) {
  var same = announced.concat(storedHits()).find(function (earlier) {
    return sameSuccess(earlier, action);
  });
  // This signal may come again when the two are no longer close in time.
  if (same)
    Object.assign(same, { path: action.path, id: same.id || action.id, view: action.view || same.view });
  if (!same || !announced.includes(same)) announced.push(same || action);
  return !same;
}

/**
 * Whether an earlier page has probably announced this success, and could leave no record of it.
 * @param {Action} action
 * @param {PlannedEvent} event
 * @param {Mirror} mirror
 */
function mayRepeatEarlierPage(action, event, mirror) {
  if (action.withPage && host.view.revisit) return true;
  if (!mirror.followsForm || (isForMeta(event) && attempt(readCookie, yesCookie))) return false;
  var isLoadedThanks = action.arrival && action.view && action.visit === loadId;
  return isLoadedThanks && document.referrer && isPlanHost(parseAddress(document.referrer).hostname);
}
