// A dialect is another version of a language. It gets whatever a problem gives that language.

const BASES = new Map([
  ["cpp17", "cpp"],
  ["cpp14", "cpp"],
  ["pypy3", "python3"],
]);

/** The language of which this is a dialect, or else itself. */
export function baseOf(language: string): string {
  return BASES.get(language) ?? language;
}

export function isDialect(language: string): boolean {
  return BASES.has(language);
}

export function withDialects(language: string): string[] {
  return [language, ...[...BASES.keys()].filter((dialect) => baseOf(dialect) === language)];
}

/** Of a record by languages' ids: the language's own entry, or else that of its base. */
export function entryIn<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  language: string,
): Value | undefined {
  const id = [language, baseOf(language)].find((key) => record && Object.hasOwn(record, key));
  return id === undefined ? undefined : record?.[id];
}

/** The first of the `wanted` languages that is offered, or has another version that is. */
export function nearestAmong<Language extends { readonly id: string }>(
  offered: readonly Language[],
  wanted: readonly (string | undefined)[],
): Language | undefined {
  const ids = wanted.flatMap((id) => (id ? [id, ...withDialects(baseOf(id))] : []));
  return ids.flatMap((id) => offered.filter((language) => language.id === id))[0];
}

/** What a problem multiplies one limit by in a language, or else in its base. */
export function rateOf<Limit extends string>(
  rates: Readonly<Record<string, Partial<Record<Limit, number>>>> | undefined,
  language: string,
  limit: Limit,
): number | undefined {
  return rates?.[language]?.[limit] ?? rates?.[baseOf(language)]?.[limit];
}
