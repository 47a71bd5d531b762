import type { Cell } from "../../model.js";
import { ANY, cellOf } from "./tokens.js";

const SIGN = /^[^\p{L}\p{N}\p{C}]{1,3}$/u;
const FEWEST_ROWS = 4;
const MOST_FIELDS = 4;

type Rows = readonly (readonly string[])[];

/** Single values if every row has the same few, and otherwise a list. */
function cellsOfSide(rows: Rows, nameAt: (at: number) => string, until?: string): Cell[] {
  const { length } = rows[0]!;
  if (length > MOST_FIELDS || rows.some((row) => row.length !== length)) {
    const min = rows.some((row) => row.length === 0) ? 0 : 1;
    const count = { ...ANY, min, ...(until && { until }) };
    return [{ kind: "list", count, cells: [cellOf(nameAt(0), rows.flat())] }];
  }
  const cells = Array.from({ length }, (_, at) =>
    cellOf(
      nameAt(at),
      rows.map((row) => row[at]!),
    ),
  );
  return until ? [...cells, { kind: "literal", text: until }] : cells;
}

/** The cells of lines such as `A B -> C`, if each has the same sign exactly once. */
export function cellsAroundSign(rows: Rows, nameAt: (at: number) => string): Cell[] | undefined {
  if (rows.length < FEWEST_ROWS) return undefined;
  const isOnceInEach = (sign: string): boolean =>
    rows.every((row) => row.includes(sign) && row.indexOf(sign) === row.lastIndexOf(sign));
  const sign = rows[0]!.find((token) => SIGN.test(token) && isOnceInEach(token));
  if (!sign) return undefined;
  const lefts = rows.map((row) => row.slice(0, row.indexOf(sign)));
  const rights = rows.map((row) => row.slice(row.indexOf(sign) + 1));
  return [...cellsOfSide(lefts, nameAt, sign), ...cellsOfSide(rights, (at) => nameAt(MOST_FIELDS + at))];
}
