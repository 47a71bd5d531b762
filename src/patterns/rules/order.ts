import type { OrderRule } from "../model.js";
import { firstRepeat, firstWhere, type RuleDefinition, type Subject, WHOLE } from "./definition.js";

const LISTS = { levels: 1, names: [1, 8], takes: "anything" } as const;

/** Several names are compared as tuples, the first name first. */
function compare({ columns }: Subject, one: number, other: number): number {
  for (const column of columns) {
    if (column[one]! < column[other]!) return -1;
    if (column[one]! > column[other]!) return 1;
  }
  return 0;
}

function neighbours(fit: (order: number) => boolean): RuleDefinition {
  return {
    ...LISTS,
    breach: (subject) =>
      firstWhere(
        subject.columns[0]!.length,
        (index) => index > 0 && !fit(compare(subject, index - 1, index)),
      ),
  };
}

function firstDuplicate({ columns }: Subject): number | undefined {
  const first = columns[0]!;
  if (columns.length === 1) return firstRepeat(first.length, (index) => first[index]!);
  return firstRepeat(first.length, (index) => columns.map((column) => column[index]).join("\n"));
}

/** Intervals, in any order, may share not even an end. With a third column, only those that agree in it are compared. */
function firstClash({ columns: [starts = [], ends = [], keys = []], ...rest }: Subject): number | undefined {
  const byKey = { ...rest, columns: [keys, starts, ends] };
  const order = [...starts.keys()].sort((one, other) => compare(byKey, one, other));
  const clashes = (earlier: number, later: number): boolean =>
    keys[earlier] === keys[later] && starts[later]! <= ends[earlier]!;
  const clash = firstWhere(order.length, (at) => at > 0 && clashes(order[at - 1]!, order[at]!));
  return clash === undefined ? undefined : Math.max(order[clash]!, order[clash - 1]!);
}

export const ORDER_RULES: Readonly<Record<OrderRule, RuleDefinition>> = {
  distinct: { ...LISTS, breach: firstDuplicate },
  "all equal": neighbours((order) => order === 0),
  sorted: neighbours((order) => order <= 0),
  increasing: neighbours((order) => order < 0),
  "reverse sorted": neighbours((order) => order >= 0),
  decreasing: neighbours((order) => order > 0),
  permutation: {
    levels: 1,
    names: [1, 1],
    takes: "integers",
    ranged: true,
    breach(subject): number | undefined {
      const { min, max } = subject;
      const list = subject.columns[0] as number[];
      if (list.length !== max - min + 1) return WHOLE;
      return firstWhere(list.length, (at) => list[at]! < min || list[at]! > max) ?? firstDuplicate(subject);
    },
  },
  disjoint: { levels: 1, names: [2, 2], takes: "numbers", breach: firstClash },
  "no clashes": { levels: 1, names: [3, 3], takes: "numbers", breach: firstClash },
};
