/** Positions `from` up to, but without, `to`. */
export type Span = readonly [from: number, to: number];

/** Whole numbers below `value` and not below `floor`, the lowest first: a binary search when repeated. */
export function* smallerNumbers(value: number, floor: number): Iterable<number> {
  const lowest = [floor, floor + 1];
  yield* lowest.filter((number) => number < value);
  for (let step = Math.floor((value - floor) / 2); step > 0; step = Math.floor(step / 2)) {
    if (!lowest.includes(value - step)) yield value - step;
  }
}

/** Parts to cut from `length` positions so that `least` remain: the longest first, down to each single one. */
export function* spans(length: number, least = 0): Iterable<Span> {
  const most = length - least;
  for (let width = most; width > 0; width = width === 3 ? 2 : Math.floor(width / 2)) {
    for (let from = 0; from + width < length; from += width) yield [from, from + width];
    yield [length - width, length];
  }
}

/** Where a position is once a span has been cut out. One inside it moves to the gap. */
export function afterCut(position: number, [from, to]: Span): number {
  return position < from ? position : Math.max(from, position - (to - from));
}

/** The list with a run of items removed, keeping at least `least`. */
export function* shorterLists<Item>(items: readonly Item[], least = 0): Iterable<Item[]> {
  for (const [from, to] of spans(items.length, least)) yield items.slice(0, from).concat(items.slice(to));
}

/** The list with one item replaced by one of its smaller forms. */
export function* withOneShrunk<Item>(
  items: readonly Item[],
  shrinkItem: (item: Item) => Iterable<Item>,
): Iterable<Item[]> {
  for (const [index, item] of items.entries()) {
    for (const smaller of shrinkItem(item)) yield items.map((old, at) => (at === index ? smaller : old));
  }
}

/** One from each kind of step in turn, so that the bold steps of every kind come before the fine ones of any. */
export function* inTurns<Item>(...kinds: readonly Iterable<Item>[]): Iterable<Item> {
  const waiting = new Set(kinds.map((kind) => kind[Symbol.iterator]()));
  while (waiting.size > 0) {
    for (const kind of waiting) {
      const next = kind.next();
      if (next.done) waiting.delete(kind);
      else yield next.value;
    }
  }
}
