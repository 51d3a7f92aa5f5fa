// Imitates IAB GPP.
window.pixelplanVendors.platforms.gpp = ({ window, state }) => {
  const listeners = [];
  const tell = (run) => {
    const open = !state.decided;
    // 1 is "opted out", 2 is "did not".
    const sale = state.marketing || state.others ? 2 : 1;
    const usnat = [{ SaleOptOut: sale, SharingOptOut: sale, TargetedAdvertisingOptOut: state.marketing ? 2 : 1 }, { Gpc: false }];
    const status = { signalStatus: open ? "not ready" : "ready", cmpDisplayStatus: open ? "visible" : "hidden" };
    run({ pingData: { ...status, applicableSections: [7], parsedSections: { usnat } } }, true);
  };
  return {
    install() {
      window.__gpp = (command, run) => {
        if (command !== "addEventListener") return;
        listeners.push(run);
        tell(run);
      };
    },
    announce: () => listeners.forEach(tell),
  };
};
