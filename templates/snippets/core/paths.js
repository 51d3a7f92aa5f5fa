/* Compares a path with a plan's paths. It must agree with plan/addresses.py. */

/** @param {string} path */
function plainPath(path) {
  return decode(path).toLowerCase().replace(/\/+$/, '');
}

/**
 * @param {string} path
 * @param {string[]} [globs]
 */
function pathIn(path, globs) {
  return (globs || []).some(function (glob) {
    var pattern = plainPath(glob)
      .replace(/[^\w*/]/g, '\\$&')
      .replace(/\/\*$/, '(/*)?')
      .replace(/\*/g, '[^]*');
    return new RegExp('^' + pattern + '$').test(plainPath(path));
  });
}
