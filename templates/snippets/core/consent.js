/*
 * Consent, as a pure state machine. Hits go only in `granted`.
 *
 *   waiting    The platform has not been read yet. Actions wait.
 *   granted    A yes.
 *   refused    A no, or no choice yet. Actions are dropped, and what is stored is removed.
 *   overruled  This page's platform still says yes, but another page has had a no since. As `refused`.
 *   unsure     A default no, or a platform that went quiet. Actions are dropped, but what is stored stays.
 */

/**
 * @param {Consent} state
 * @param {Answer} answer
 * @param {unknown} noElsewhere Another page has had a no since this one's yes.
 * @returns {Consent}
 */
function nextConsent(state, answer, noElsewhere) {
  if (answer === false) return 'refused';
  if (answer === true) return noElsewhere ? 'overruled' : 'granted';
  if (state === 'granted' || (state === 'waiting' && answer !== undefined)) return 'unsure';
  return state;
}
