/** @type {ConsentReader} */
function readNone() {
  return function () {
    return true;
  };
}
