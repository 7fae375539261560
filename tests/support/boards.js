// Boards with known answers, for tests of the package's plumbing.

/** One solution. The next step is BUG+1: r4c5 is 7. */
export const BUG =
  '451..9726923..58416874215395....31922..1.63583189524671.52.86747.2.1498584.5.7213';
export const EMPTY = '.'.repeat(81);
export const CLASHING = `11${'.'.repeat(79)}`;
