/**
 * Gives a text's index in a list, and adds it if it is new.
 * @param {string[]} list
 * @param {string} text
 */
function placeIn(list, text) {
  if (!list.includes(text)) list.push(text);
  return list.indexOf(text);
}
