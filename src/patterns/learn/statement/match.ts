import type { Column } from "../../outline.js";
import type { Tally } from "../facts/tally.js";
import { areOnOneLine } from "../shape/terms.js";
import type { Variable } from "./limits.js";

/** The variable that a column is, with those of its limits that hold in all tests. */
export interface Stated {
  readonly variable: Variable;
  readonly min?: number;
  readonly max?: number;
}

const LEAST_LIKENESS = 1;
/** Statements name all of the input, so more pairs are better than a few close ones. */
const PAIR_WORTH = 3;

function limitsFor(variable: Variable, { min, max }: Tally, column: Column): Stated {
  // For a decimal, "more than 0" was noted as "at least 1".
  const slack = column.type.kind === "decimal" ? 1 : 0;
  const least = variable.least.filter((limit) => limit - slack <= min);
  const most = variable.most.filter((limit) => limit + slack >= Number(max));
  return {
    variable,
    min: least.length > 0 && !slack ? Math.min(...least) : undefined,
    max: most.length > 0 ? Math.min(...most) : undefined,
  };
}

/** Limits that the tests break are those of a subtask, or of another variable. */
function isContradicted({ variable, min, max }: Stated, { type }: Column): boolean {
  const isTooLow = variable.least.length > 0 && min === undefined && type.kind !== "decimal";
  return isTooLow || (variable.most.length > 0 && max === undefined && variable.under.size === 0);
}

/** Tests are written to reach a statement's limits, so the nearer they come, the likelier the match. */
function likeness(stated: Stated, tally: Tally, column: Column): number {
  const { variable, min, max } = stated;
  const reach = max === undefined ? 0 : Number(tally.max) / max;
  const above =
    reach >= 0.9 ? 3 : reach >= 0.1 ? 1.5 : variable.under.size > 0 ? 1 : max === undefined ? 0 : 0.5;
  const isList = column.loops.length > 0;
  const isInLine = column.loops.at(-1)?.kind === "list";
  const kind = variable.indexed === isList ? 0.5 : variable.indexed ? -0.5 : isInLine ? -2 : 0;
  if (isContradicted(stated, column)) return kind - 2.5;
  return above + kind + (min === Number(tally.min) ? 1 : min === undefined ? 0 : 0.5);
}

interface Pairing {
  readonly score: number;
  readonly pairs: readonly { readonly name: string; readonly stated: Stated; readonly isSure: boolean }[];
}

/** Pairs columns with variables, keeping the order of both. Single numbers in a row may share one, as x_1 and x_2 do. */
export function matchVariables(
  columns: readonly Column[],
  tallyOf: (name: string) => Tally,
  variables: readonly Variable[],
): Map<string, Stated> {
  let previous: Pairing[] = Array.from({ length: variables.length + 1 }, () => ({ score: 0, pairs: [] }));
  for (const [index, column] of columns.entries()) {
    const tally = tallyOf(column.name);
    const current = [previous[0]!];
    for (const [at, variable] of variables.entries()) {
      const [without, shared] = [previous[at]!, previous[at + 1]!];
      const choices = [shared, current[at]!];
      const isCounter = /^[ij]$/.test(variable.name) && column.loops.length > 0;
      if (tally.count > 0 && !isCounter) {
        const stated = limitsFor(variable, tally, column);
        const score = likeness(stated, tally, column);
        const pair = { name: column.name, stated, isSure: score > LEAST_LIKENESS };
        const last = shared.pairs.at(-1);
        choices.push({ score: without.score + score + PAIR_WORTH, pairs: [...without.pairs, pair] });
        if (
          variable.indexed &&
          column.loops.length === 0 &&
          last?.stated.variable === variable &&
          last.name === columns[index - 1]!.name &&
          areOnOneLine(last.name, column.name)
        )
          choices.push({ score: shared.score + score + 1, pairs: [...shared.pairs, pair] });
      }
      current.push(choices.reduce((best, choice) => (choice.score > best.score ? choice : best)));
    }
    previous = current;
  }
  const { pairs } = previous.at(-1)!;
  // A variable without telling limits is believed only if everything else has its partner too.
  const isWhole =
    pairs.length === columns.length &&
    pairs.every(({ stated }) => variables.indexOf(stated.variable) <= columns.length);
  return new Map(pairs.filter(({ isSure }) => isSure || isWhole).map(({ name, stated }) => [name, stated]));
}
