/* What happens once to each action, whatever consent says, as soon as its snippet is on the page. */

/**
 * Actions that came before their snippet.
 * @type {Action[]}
 */
var beforeSnippet = [];

/** @param {Action} action */
function intake(action) {
  var event = events[action.key];
  if (!event) return MOST_WAITING > beforeSnippet.length && beforeSnippet.push(action);
  if (event.readTrack && action.via === undefined) event.readTrack(action);
  if (USES_MATCH && event.details) action.details = attempt(event.details.read, action);
  if (USES_MIRROR && event.mirror) announce(action, event, event.mirror);
}

/** @param {PlannedEvent} event */
function beginIntake(event) {
  if (USES_MATCH && event.details) event.details.follow(host, isOnNoPixelPage);
  beforeSnippet.splice(0).forEach(guard(intake));
}
