/** Turns off the events and values that Events Manager adds without code. `autoConfig` does not cover them. */
function turnOffRules() {
  ['ESTRuleEngine', 'IWLParameters', 'SmartSetup'].forEach(function (feature) {
    window.fbq('optOut', pixel, feature);
  });
}
