import type { Expr, FieldType, IntegerType, Numeric, Range, StringType } from "../../model.js";
import { constantOf } from "../../numbers.js";
import { type Column, isString } from "../../outline.js";
import { alphabetOf, readAlphabet } from "../../text/alphabet.js";
import type { Stated } from "../statement/match.js";
import { plus } from "./measures.js";
import { leastOf, mostOf, type Role } from "./ranges.js";
import { isCases, type Survey } from "./survey.js";
import type { Spelling, Tally } from "./tally.js";
import type { Dependence, Tie } from "./ties.js";

/** All that is known once the tests have been read. */
export interface Facts extends Dependence {
  readonly survey: Survey;
  readonly statement: string;
  readonly stated: ReadonlyMap<string, Stated>;
}

const CLASSES = ["a-z", "A-Z", "0-9"].map(readAlphabet);
const MOST_SYMBOLS = 300;
const MOST_LISTED = 8;

function roleOf(column: Column, { survey, sizes, ties }: Facts): Role {
  const { name, type } = column;
  if (isString(type)) return "tied";
  if (!sizes.has(name)) {
    const boundsSize = [...sizes].some((size) => ties.get(size)?.lower?.source === column);
    return boundsSize || ties.get(name)!.upper.length > 0 ? "tied" : "value";
  }
  const counted = survey.counted.get(name) ?? [];
  const isHome = [...ties.values()].some(({ home }) => home?.source === column);
  if (counted.some(isCases) && !isHome) return "cases";
  const first = survey.columns.find(
    (one) => sizes.has(one.name) && !survey.counted.get(one.name)?.some(isCases),
  );
  return isHome || (first === column && column.loops.every(isCases)) ? "size" : "count";
}

function extreme(op: "min" | "max", all: readonly Expr[]): Expr {
  return all.reduce((one, other) => ({ op, args: [one, other] }));
}

/** A bound that follows from other values keeps the constant one beside it only where that is much tighter. */
function rangeOf(column: Column, facts: Facts): Range {
  const { survey, stated } = facts;
  const { equal, upper, lower, mirror } = facts.ties.get(column.name)!;
  if (equal) return { min: equal.relation.other.expr, max: equal.relation.other.expr };
  const tally = survey.tally(column.name);
  const least = leastOf(tally, roleOf(column, facts), stated.get(column.name));
  const most = mostOf(tally, stated.get(column.name));
  const stepOf = ({ strictly }: Tie): number => (strictly && column.type.kind !== "decimal" ? 1 : 0);
  const maxes = upper.map((tie) => plus(tie.relation.other.expr, -stepOf(tie)));
  const isCapped = upper.every(({ source, kind }) =>
    source
      ? 2 * Number(most) <= survey.tally(source.name).max
      : kind === "product" && facts.sizes.has(column.name),
  );
  const max = extreme("min", isCapped ? [constantOf(most), ...maxes] : maxes);
  const lowest = mirror?.relation.other.expr ?? constantOf(least);
  if (!lower) return { min: lowest, max };
  const floor = Number(survey.tally(lower.source!.name).min) + stepOf(lower);
  const tied = plus(lower.relation.other.expr, stepOf(lower));
  const isLooser = mirror
    ? facts.ties.get(lower.source!.name)!.mirror?.source !== mirror.source
    : floor < least;
  return { min: isLooser ? extreme("max", [lowest, tied]) : tied, max };
}

/** A few small values with gaps between them, such as the coins 1, 2, 5 and 10. */
function listedValues({ distinct, count, tests, min, max }: Tally): Partial<IntegerType> | undefined {
  const values = [...distinct].map(Number).sort((one, other) => one - other);
  const isFew =
    values.length > 1 && values.length <= MOST_LISTED && count >= 12 * values.length && tests >= 3;
  if (!isFew || min < -1000 || max > 1000 || Number(max) - Number(min) < values.length) return undefined;
  const end = values.findIndex((value, at) => value !== values[0]! + at);
  return { min: values[0]!, max: values[end - 1]!, also: values.slice(end) };
}

function integerType(column: Column, type: IntegerType, facts: Facts): IntegerType {
  const tally = facts.survey.tally(column.name);
  const range = rangeOf(column, facts);
  const listed =
    roleOf(column, facts) === "value" && !facts.ties.get(column.name)!.lower && listedValues(tally);
  if (listed) return { ...type, ...listed };
  if (range.min === -1 && tally.max > 1 && !tally.hasZero && tally.atMin > 1)
    return { ...type, ...range, min: 1, also: [-1] };
  const widest: Numeric = type.digits ? 10 ** type.digits - 1 : Number.POSITIVE_INFINITY;
  return { ...type, ...range, ...(typeof range.max === "number" && range.max > widest && { max: widest }) };
}

/** Letters that were not seen are added only where the tests are too few to have shown them all. */
function alphabetFor(spelling: Spelling): string | undefined {
  const seen = spelling.alphabet;
  if (
    seen.length === 0 ||
    seen.length > MOST_SYMBOLS ||
    seen.some((symbol) => /[\p{C}\ufffd]|[^\S ]/u.test(symbol))
  )
    return undefined;
  const perSymbol = spelling.characters / seen.length;
  const whole = CLASSES.filter((symbols) => {
    const met = seen.filter((symbol) => symbols.includes(symbol)).length;
    return (met >= 4 && perSymbol < 3) || (met >= 8 && perSymbol < 20);
  });
  return alphabetOf([...seen, ...whole.join("")]);
}

/** Words are listed only if they are the problem's vocabulary, never one test's data. */
function vocabularyOf(
  { words, sampleWords }: Spelling,
  tally: Tally,
  statement: string,
): string[] | undefined {
  if (!words || words.size === 0 || words.has("") || tally.max < 2 || tally.max > 20) return undefined;
  const isPublic = (word: string): boolean =>
    sampleWords.has(word) || (word.length > 1 && statement.includes(word));
  const areCommon = [...words].every(([word, tests]) => tests >= 3 || isPublic(word));
  const isPlain = [...words.keys()].every((word) => /^[^\p{C}\ufffd]+$/u.test(word));
  return areCommon && isPlain && tally.count >= 3 * words.size ? [...words.keys()].sort() : undefined;
}

/** A column with few values shares the words of another, if it has no others. */
function listedWords({ name }: Column, { survey, statement }: Facts): string[] | undefined {
  const listedIn = (one: string): string[] | undefined =>
    vocabularyOf(survey.spelling(one), survey.tally(one), statement);
  const own = [...(survey.spelling(name).words?.keys() ?? [])];
  const covers = (words?: readonly string[]): boolean =>
    own.length > 1 && own.every((word) => words?.includes(word));
  const others = survey.columns.filter(({ type }) => type.kind === "word");
  return listedIn(name) ?? others.map((other) => listedIn(other.name)).find(covers);
}

function stringType(column: Column, type: StringType, facts: Facts): FieldType {
  const [tally, spelling] = [facts.survey.tally(column.name), facts.survey.spelling(column.name)];
  const isMeasured = [...facts.ties.values()].some(({ equal, upper, lower }) =>
    [equal, lower, ...upper].some((link) => link?.source === column),
  );
  const { equal } = facts.ties.get(column.name)!;
  const words = type.kind === "word" && !equal && !isMeasured && listedWords(column, facts);
  if (words) return { kind: "enum", words };
  const isSteady = !equal && tally.min === tally.max && tally.count >= 4 && tally.max <= 100;
  const range = isSteady ? { min: Number(tally.min), max: Number(tally.max) } : rangeOf(column, facts);
  const alphabet = alphabetFor(spelling) ?? type.alphabet;
  return { kind: type.kind, ...range, ...(alphabet && { alphabet }) };
}

export function typeOf(column: Column, facts: Facts): FieldType {
  const { type, name } = column;
  if (type.kind === "enum") return type;
  if (type.kind === "integer") return integerType(column, type, facts);
  if (type.kind !== "decimal") return stringType(column, type, facts);
  const [least, most] = facts.survey.spelling(name).places;
  return { ...type, ...rangeOf(column, facts), places: [Math.min(least, most), most] };
}
