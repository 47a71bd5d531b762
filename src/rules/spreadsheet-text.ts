const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠]/;
/** What Excel would read as a number or a date, such as 00123, 1E5, 3-1 or MAR1. It has no quotation mark to escape. */
const NUMBER_OR_DATE =
  /^(\.?\d|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]?\d)[\w .:/%-]*$/i;

/** Text that no spreadsheet takes for a formula. */
export function inert(text: string | null): string | null {
  return text !== null && FORMULA.test(text) ? `'${text}` : text;
}

/** Quotation marks alone do not stop Excel from dropping zeros; a formula that is one string does. */
export function excelText(text: string | null): string | null {
  return text !== null && NUMBER_OR_DATE.test(text) ? `="${text}"` : inert(text);
}
