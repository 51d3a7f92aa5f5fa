/** @type {PageFact} */
function fromPath(address) {
  return address.pathname;
}
