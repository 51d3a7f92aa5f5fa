// Imitates Cal.com.
window.pixelplanVendors.triggers.cal_com = ({ post }) => {
  const home = "https://app.cal.com";
  const message = (type, extra) => ({ argument, id, origin = home }) =>
    post(origin, { originator: "CAL", type, data: { uid: id, eventTypeId: Number(argument), ...extra } });
  return {
    origin: home,
    succeed: message("bookingSuccessfulV2"),
    lookAlikes: {
      "calendar opened": message("eventTypeSelected"),
      "payment still due": message("bookingSuccessfulV2", { paymentRequired: true }),
      rescheduled: message("rescheduleBookingSuccessfulV2"),
      cancelled: message("bookingCancelled"),
      "the deprecated event": message("bookingSuccessful"),
    },
  };
};
