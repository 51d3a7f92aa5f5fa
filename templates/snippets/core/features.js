/*
 * What only some plans need. The build puts true or false in place of each name and drops the dead branch, so
 * a plan's code, and its fingerprint, hold nothing of a feature that it does not use.
 *
 * Write `if (USES_X)`, `if (USES_X && more)` or `USES_X ? a : b`. render/browser/features.py decides each.
 */

/** @type {boolean} */
var USES_COMING_FROM;
/** @type {boolean} */
var USES_HASH_ROUTES;
/** @type {boolean} */
var USES_INTAKE;
/** @type {boolean} */
var USES_MATCH;
/** @type {boolean} */
var USES_MIRROR;
