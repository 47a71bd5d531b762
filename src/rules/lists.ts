export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** Of equals, the first. */
export function commonest<Item>(items: readonly Item[]): Item | undefined {
  return [...groupedBy(items, (item) => item).values()].sort(
    (one, other) => other.length - one.length,
  )[0]?.[0];
}
