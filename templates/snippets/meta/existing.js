/**
 * The site's own base code loads Meta's library, starts the pixel and sends PageView.
 * @returns {Library}
 */
function existingLibrary() {
  var rulesOff = false;
  return {
    open: function () {
      if (rulesOff || !libraryReady()) return;
      rulesOff = true;
      turnOffRules();
    },
    shut: function () {},
    erase: function () {},
    pageView: function () {
      return undefined;
    }
  };
}
