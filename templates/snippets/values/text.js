/** @type {ValueCheck} */
function asText(value, name) {
  if (Number.isFinite(value)) return String(value);
  if (typeof value !== 'string' || !value || value.length > 500) return;
  if (!holdsContact(name + '=' + value) && !PRIVATE_NUMBER.test(value)) return value;
}
