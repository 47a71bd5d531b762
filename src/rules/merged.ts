/**
 * As `{ ...one, ...other, ...last }`, which in Node 20 gives each result a hidden class of its own. A walk over
 * thousands of those is several times slower.
 */
export function merged<One extends object, Other extends object, Last extends object>(
  one: One,
  other: Other,
  last: Last,
): One & Other & Last {
  return Object.assign({}, one, other, last);
}
