/** @type {ConsentReader} */
function readManual(page) {
  var allowed;
  page.choose = function (yes) {
    allowed = yes === true;
  };
  return function () {
    return allowed;
  };
}
