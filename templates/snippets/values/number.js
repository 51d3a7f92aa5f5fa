/** @type {ValueCheck} */
function asNumber(value, name) {
  if (typeof value !== 'string' && typeof value !== 'number') return;
  if (/^-?\d{1,21}(\.\d+)?$/.test(String(value)) && (name !== 'value' || Number(value) >= 0))
    return Number(value);
}
