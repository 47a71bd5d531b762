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
