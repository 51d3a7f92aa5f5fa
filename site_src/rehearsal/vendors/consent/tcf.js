// Imitates IAB TCF.
window.pixelplanVendors.platforms.tcf = ({ window, state }) => {
  const listeners = [];
  const tell = (run, eventStatus) => {
    const { marketing, others } = state;
    // 3 and 4 are personalised advertising. It also needs storage (1), and ads shown (2) and measured (7).
    const either = marketing || others;
    const consents = { 1: either, 2: either, 3: marketing, 4: marketing, 5: others, 6: others, 7: either, 8: others, 9: others, 10: others, 11: others };
    run({ gdprApplies: true, eventStatus, purpose: { consents } }, true);
  };
  return {
    install() {
      window.__tcfapi = (command, version, run) => {
        if (command !== "addEventListener") return;
        listeners.push(run);
        tell(run, state.decided ? "tcloaded" : "cmpuishown");
      };
    },
    announce: () => listeners.forEach((run) => tell(run, "useractioncomplete")),
  };
};
