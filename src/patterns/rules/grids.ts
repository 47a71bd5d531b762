import type { GridRule } from "../model.js";
import { firstWhere, type RuleDefinition } from "./definition.js";

const GRID = { levels: 2, names: [1, 1], takes: "anything" } as const;

export const GRID_RULES: Readonly<Record<GridRule, RuleDefinition>> = {
  symmetric: {
    ...GRID,
    breach: ({ columns: rows }) =>
      firstWhere(
        rows.length,
        (y) => rows[y]!.length !== rows.length || rows[y]!.some((cell, x) => x < y && cell !== rows[x]![y]),
      ),
  },
  "zero diagonal": {
    ...GRID,
    breach: ({ columns: rows }) => firstWhere(rows.length, (y) => String(rows[y]![y]) !== "0"),
  },
  border: {
    ...GRID,
    worded: true,
    breach: ({ columns: rows, text }) =>
      firstWhere(rows.length, (y) => {
        const row = rows[y]!;
        const edge = y === 0 || y === rows.length - 1 ? row : [row[0], row.at(-1)];
        return edge.some((cell) => String(cell) !== text);
      }),
  },
};
