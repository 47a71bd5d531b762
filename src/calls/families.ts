// A site may offer several versions of a language, such as cpp17 or pypy3. Their ids tell their family.

const FAMILIES = {
  python: /^(python|pypy)/,
  java: /^java[\d_-]*$/,
  cpp: /^(cpp|c\+\+)/,
  javascript: /^(javascript|typescript|node)/,
  c: /^c[\d_-]*$/,
} as const;

export type Family = keyof typeof FAMILIES;

export function familyOf(language: string): Family | undefined {
  return (Object.keys(FAMILIES) as Family[]).find((family) => FAMILIES[family].test(language));
}

const COLUMNS: readonly (Family | undefined)[] = ["python", "java", "cpp", "javascript"];
/** A name in several rows means the first. */
const EXCEPTIONS: readonly (readonly string[])[] = [
  ["ValueError", "IllegalArgumentException", "invalid_argument", "RangeError"],
  ["IndexError", "IndexOutOfBoundsException", "out_of_range", "RangeError"],
  ["ZeroDivisionError", "ArithmeticException", "domain_error", "RangeError"],
  ["KeyError", "NoSuchElementException", "out_of_range", "RangeError"],
  ["OverflowError", "ArithmeticException", "overflow_error", "RangeError"],
  ["TypeError", "IllegalArgumentException", "invalid_argument", "TypeError"],
  ["Exception", "Exception", "exception", "Error"],
  ["RuntimeError", "RuntimeException", "runtime_error", "Error"],
  ["RuntimeError", "IllegalStateException", "logic_error", "Error"],
];

/** What stands for the reference solution's exception. One that is not listed keeps its name. */
export function exceptionIn(family: Family | undefined, exception: string): string {
  const column = COLUMNS.indexOf(family);
  if (EXCEPTIONS.some((row) => row[column] === exception)) return exception;
  return EXCEPTIONS.find((row) => row.includes(exception))?.[column] ?? exception;
}
