/* Decides whether an action becomes a hit. Nothing here reads the page or keeps state. */

/**
 * Why an action is dropped whatever its event says, if there is a reason.
 * @param {Action} action
 * @param {Plan} settings
 * @param {boolean} known Its snippet is on the page.
 * @param {string | false | undefined} refusal The reason to give if consent forbids it.
 */
function reasonToDrop(action, settings, known, refusal) {
  if (!known && !settings.keys.includes(action.key)) return 'unknown-key';
  if (pathIn(action.path, settings.noPixelOn)) return 'no-pixel-page';
  if (refusal) return refusal;
  if (action.revisit) return 'reload-or-back';
}

/**
 * Why an event does not take an action, if there is a reason.
 * @param {Action} action
 * @param {PlannedEvent} event
 * @param {Params} params
 */
function reasonToReject(action, event, params) {
  if (event.onPages && !pathIn(action.path, event.onPages)) return 'other-page';
  if (event.needsValue && params.value === undefined) return 'no-value';
  if (event.needsId && !action.id) return 'no-event-id';
}

/**
 * A real id as text, or nothing.
 * @param {unknown} given
 */
function eventId(given) {
  // A number beyond the safe range has lost digits.
  var id = typeof given === 'string' || Number.isSafeInteger(given) ? String(given).trim() : '';
  // These are what String() makes of a missing id.
  if (!/^(|undefined|null|NaN|\[object .*)$/.test(id) && !holdsContact(id)) return id;
}
