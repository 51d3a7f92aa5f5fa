// The IAB's own API. It has no banner, so choose() stands for one.
import { CmpApi } from "@iabgpp/cmpapi";

const api = new CmpApi(300, 1);
api.setApplicableSections([7]);
api.setCmpStatus("loaded");

window.choose = ({ marketing, others }) => {
  localStorage.choice = JSON.stringify({ marketing, others });
  api.setSignalStatus("not ready");
  api.setFieldValue("usnat", "SaleOptOutNotice", 1);
  api.setFieldValue("usnat", "SaleOptOut", marketing || others ? 2 : 1);
  api.setFieldValue("usnat", "TargetedAdvertisingOptOutNotice", 1);
  api.setFieldValue("usnat", "TargetedAdvertisingOptOut", marketing ? 2 : 1);
  api.setCmpDisplayStatus("hidden");
  api.fireSectionChange("usnat");
  api.setSignalStatus("ready");
};
if (localStorage.choice) window.choose(JSON.parse(localStorage.choice));
else api.setCmpDisplayStatus("visible");
