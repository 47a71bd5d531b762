import { MARKED_TOKENS, WORDS } from "./sheet.js";
import {
  constantTerm,
  countOf,
  type Known,
  OWN,
  plainTerm,
  priceOf,
  type Row,
  type Term,
  termsOfRow,
  termsOver,
} from "./terms.js";

/** How the tokens of some lines are arranged. It is `vague` if it leaves their number or kind unexplained. */
export type Layout = { readonly price: number; readonly vague?: boolean } & (
  | { readonly kind: "fixed"; readonly before: number; readonly lastMayLack?: boolean }
  | { readonly kind: "text"; readonly before: number }
  | { readonly kind: "choice"; readonly before: 0; readonly options: ReadonlyMap<string, Layout> }
  | {
      readonly kind: "list";
      /** So many single values, then groups of `each`, then so many single values. */
      readonly before: number;
      readonly each: number;
      readonly after: number;
      readonly count?: Term;
      readonly until?: string;
    }
);

const MOST_FIELDS = 8;
const MOST_TAGS = 14;
const LONGEST_TAG = 20;
/** Fewer values on a line equal an earlier number too easily by chance. */
const LEAST_STEADY_LIST = 5;
const OWN_TERMS = [0, 1, 2, 3, 4].flatMap((token) => termsOver([{ step: OWN, token }]).slice(0, 2));

const widthOf = ({ sheet, line }: Row): number => sheet.widths[line]!;
const wordsOf = ({ sheet, line }: Row): number => sheet.marks[line]! & WORDS;
const doubt = (rows: readonly Row[]): number => Math.log2(rows.length + 1);

/** The list whose length a term gives in every row. Two rows of different widths tell what lies around it. */
function listBy(term: Term, rows: readonly Row[], other: Row | undefined, known: Known): Layout | undefined {
  const first = rows[0]!;
  const count = countOf(term, first);
  const each = other ? (widthOf(other) - widthOf(first)) / (countOf(term, other) - count) : 1;
  const rest = widthOf(first) - each * count;
  const own = term.refs[0]?.step === OWN ? term.refs[0].token + 1 : 0;
  if (!(Number.isInteger(each) && each >= 1 && each <= 6 && rest >= own && rest <= (other ? 6 : own))) return;
  const fits = (row: Row): boolean =>
    widthOf(row) >= rest && widthOf(row) === rest + each * countOf(term, row);
  if (!rows.every(fits)) return undefined;
  // Pairs are likelier than twice as many single values only after their own count, or if they mix words and numbers.
  const pairs = each === 1 ? 0 : own > 0 || rows.some(wordsOf) ? 1.5 : 3.5;
  const price = priceOf(term, known) + pairs + 2 * (rest - own) + 0.3 * own;
  const before = own || rest;
  return { kind: "list", before, each, after: rest - before, count: term, price };
}

function countedList(rows: readonly Row[], other: Row | undefined, known: Known): Layout | undefined {
  const ofRow = rows.some(({ row }) => row > 1) ? termsOfRow(known.refs) : [];
  let best: Layout | undefined;
  for (const terms of [OWN_TERMS, termsOver(known.refs), ofRow]) {
    for (const term of terms) {
      if (best && term.form.price > best.price) continue;
      const list = listBy(term, rows, other, known);
      if (list && (!best || list.price < best.price)) best = list;
    }
  }
  return best;
}

export function rowsByTag(rows: readonly Row[]): Map<string, Row[]> | undefined {
  const byTag = new Map<string, Row[]>();
  for (const row of rows) {
    const [tag] = row.sheet.tokens(row.line, 1);
    if (tag === undefined || tag.length > LONGEST_TAG) return undefined;
    if (!byTag.has(tag) && byTag.set(tag, []).size > MOST_TAGS) return undefined;
    byTag.get(tag)!.push(row);
  }
  return byTag;
}

/** Rows whose first token decides the rest. */
export function choiceOf(rows: readonly Row[], known: Known): Layout | undefined {
  const byTag = rowsByTag(rows);
  if (!byTag || byTag.size < 2 || rows.length < 1.5 * byTag.size + 1) return undefined;
  const tags = [...byTag.keys()].sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
  const numbers = tags.filter((tag) => /^-?\d/.test(tag));
  if (numbers.length > 0 && (numbers.length < tags.length || tags.some((tag) => !(Number(tag) <= MOST_TAGS))))
    return undefined;
  const options = new Map(tags.map((tag) => [tag, layoutOf(byTag.get(tag)!, known, false)]));
  const layouts = [...options.values()];
  if (layouts.some(({ vague, before }) => vague || before === 0)) return undefined;
  const price = layouts.reduce((sum, { kind }) => sum + (kind === "fixed" ? 0.5 : 4), 4);
  return { kind: "choice", before: 0, options, price };
}

function steady(rows: readonly Row[], known: Known, mayChoose: boolean): Layout {
  const width = widthOf(rows[0]!);
  // A long run of digits may be one more row of symbols.
  const telling = rows.filter((row) => width > 1 || wordsOf(row) || row.sheet.sizeOf(row.line) < 5);
  const isMixed = telling.some((row) => wordsOf(row) !== wordsOf(telling[0]!));
  const list = width >= LEAST_STEADY_LIST && countedList(rows, undefined, known);
  if (list) return list;
  const choice = isMixed && mayChoose && choiceOf(rows, known);
  if (choice) return choice;
  if (width > MOST_FIELDS) {
    const named = rows.every((row) => wordsOf(row) === 1) ? 1 : 0;
    const count = constantTerm(width - named, 0);
    if (rows.length < 3 && !named) return uncounted(rows);
    return { kind: "list", before: named, each: 1, after: 0, count, price: 6 };
  }
  return {
    kind: "fixed",
    before: width,
    vague: isMixed,
    price: 0.3 * width + (isMixed ? 5 + 2 * doubt(rows) : 0),
  };
}

/** How many tokens are numbers at the start of every row. */
function leadingNumbers(rows: readonly Row[]): number {
  let before = 0;
  const isNumber = (row: Row): boolean => widthOf(row) > before && !(wordsOf(row) & (1 << before));
  while (before < MARKED_TOKENS && rows.every(isNumber)) before++;
  return before;
}

function uncounted(rows: readonly Row[]): Layout {
  const unexplained = { price: 10 + 4 * doubt(rows), vague: true };
  const open = { kind: "list", before: 0, each: 1, after: 0 } as const;
  if (!rows.some(wordsOf) || rows.every((row) => wordsOf(row) === 1)) {
    const before = rows.some(wordsOf) ? 1 : 0;
    const until = rows[0]!.sheet.lastToken(rows[0]!.line);
    const ends = ({ sheet, line }: Row): boolean =>
      sheet.lastToken(line) === until && !sheet.tokens(line, 200).slice(before, -1).includes(until);
    const isMarked = /^(0|-1|-9+)$/.test(until) && rows.every(ends);
    if (isMarked) return { ...open, before, until, price: 5 };
    if (before === 0 || rows.every((row) => widthOf(row) > 1)) return { ...open, before, ...unexplained };
  }
  const before = leadingNumbers(rows);
  const isWordOrNone = (row: Row): boolean => widthOf(row) <= before + 1;
  const hasBareNumbers = rows.some((row) => widthOf(row) > before && !wordsOf(row));
  if (rows.every(isWordOrNone) && !hasBareNumbers)
    return { kind: "fixed", before: before + 1, lastMayLack: true, price: 7 };
  return { kind: "text", before, ...(hasBareNumbers ? unexplained : { price: 8 + 2 * doubt(rows) }) };
}

/** The cheapest layout that all these rows have. */
export function layoutOf(rows: readonly Row[], known: Known, mayChoose = true): Layout {
  const first = rows[0];
  if (!first) return { kind: "fixed", before: 1, price: 3 };
  const other = rows.find((row) => widthOf(row) !== widthOf(first));
  if (!other && widthOf(first) > 0) return steady(rows, known, mayChoose);
  return countedList(rows, other, known) ?? ((mayChoose && choiceOf(rows, known)) || uncounted(rows));
}

/** A line that is left out when a number is 0: a list of that many values, or a word of that length. */
export function layoutBy(term: Term, rows: readonly Row[]): Layout | undefined {
  if (rows.every((row) => widthOf(row) === countOf(term, row)))
    return { kind: "list", before: 0, each: 1, after: 0, count: plainTerm(term.refs[0]!), price: 0 };
  const isWord = (row: Row): boolean =>
    widthOf(row) === 1 && row.sheet.sizeOf(row.line) === countOf(term, row);
  return rows.every(isWord) ? { kind: "fixed", before: 1, lastMayLack: true, price: 1 } : undefined;
}
