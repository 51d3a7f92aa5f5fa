// The IAB's own API. It has no banner, so choose() stands for one.
import { CmpApi } from "@iabtechlabtcf/cmpapi";
import { GVL, TCModel, TCString } from "@iabtechlabtcf/core";

const api = new CmpApi(300, 1, true);
const list = {
  gvlSpecificationVersion: 3, vendorListVersion: 1, tcfPolicyVersion: 5, lastUpdated: "2026-01-01T00:00:00Z",
  purposes: {}, specialPurposes: {}, features: {}, specialFeatures: {}, stacks: {}, dataCategories: {}, vendors: {},
};

function encoded({ marketing, others }) {
  const model = new TCModel(new GVL(list));
  Object.assign(model, { cmpId: 300, cmpVersion: 1, isServiceSpecific: true });
  if (marketing) model.purposeConsents.set([1, 2, 3, 4, 7]);
  if (others) model.purposeConsents.set([1, 2, 5, 6, 7, 8, 9, 10, 11]);
  return TCString.encode(model);
}

window.choose = (choice) => {
  api.update(localStorage.tc ?? "", true);
  api.update((localStorage.tc = encoded(choice)), false);
};
window.outsideGdpr = () => api.update(null);
api.update(localStorage.tc ?? "", !localStorage.tc);
