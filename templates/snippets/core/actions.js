/* Takes in events and their signals, and turns those that count into hits. */

/**
 * The events whose snippets have run, by key.
 * @type { {[key: string]: PlannedEvent} }
 */
var events = Object.create(null);
/** @type {Action[]} */
var waiting = [];

/**
 * Starts an event's triggers. The first snippet for a key wins.
 * @param {PlannedEvent} event
 */
function wire(event) {
  if (event.pixel !== plan.pixel) return log(event.key, 'skipped', 'other-plan');
  if (events[event.key]) return;
  events[event.key] = event;
  if (USES_INTAKE) beginIntake(event);
  retryWaiting();
  event.when.forEach(
    guard(function (/** @type {Trigger} */ trigger, /** @type {number} */ index) {
      trigger.watch(host, trigger, function (/** @type {any} */ action) {
        // Some forms go by two names.
        var listed = [].concat(action.form).some(function (name) {
          return !trigger.forms || trigger.forms.includes(String(name).toLowerCase());
        });
        action.key = event.key;
        action.via = index;
        action.form = String(action.form);
        if (listed) take(action);
        else finish(action, 'other-form');
      });
    })
  );
}

/**
 * Notes where and when an action happened, since it may have to wait.
 * @param {Action} action
 */
function take(action) {
  if (USES_MIRROR && isAnnouncement(action)) return;
  step(function () {
    action.at = action.at || here.href;
    action.path = parseAddress(action.at).pathname;
    action.time = action.time || Date.now();
    action.data = Object.assign({}, action.data);
    action.visit = host.view.id;
    // Pages and taps have their own rule: once in a view.
    action.withPage = !action.view && !acted && WITH_PAGE_MS > Date.now() - viewStart;
    action.cause = viewCause;
    if (USES_INTAKE) attempt(intake, action);
    admit(action);
  });
}

/** @param {Action} action */
function admit(action) {
  var event = events[action.key];
  if (USES_MIRROR && pixel && event && !isForMeta(event)) return finish(action, 'not-for-meta');
  // An early action happened before its snippet ran, so perhaps during a refusal.
  var forbidden = isShut || (action.early && everShut);
  var reason = pixel ? reasonToDrop(action, plan, !!event, forbidden && refusal) : 'wrong-host';
  if (reason) return finish(action, reason);
  if (event && consent === 'granted') return makeHit(action, event);
  logWait(action, event ? 'consent-unknown' : 'snippet-missing');
  if (MOST_WAITING > waiting.length) waiting.push(action);
}

function retryWaiting() {
  waiting.splice(0).forEach(guard(admit));
}

/**
 * @param {Action} action
 * @param {PlannedEvent} event
 */
function makeHit(action, event) {
  var query = new window.URLSearchParams(parseAddress(action.at).search);
  var params = Object.assign({}, event.params);
  if (event.accepts) event.values(host, event, params, action.data, query);
  action.id = eventId(action.id) || eventId(event.idQuery && query.get(event.idQuery));
  var reason = reasonToReject(action, event, params);
  if (reason) return finish(action, reason);
  if (USES_MATCH) hashDetails(action, event);
  // The snippet's call is noted, not made: the next page may have to make it, without that snippet.
  event.send(
    function () {
      action.command = [].slice.call(arguments, 0, -2);
    },
    params,
    {},
    pixel
  );
  action.params = JSON.stringify(params);
  post(action);
}
