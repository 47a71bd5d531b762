import type { Comparison } from "../../problems/problem.js";
import { Refusal } from "../../refusal.js";
import { numberIn } from "./tokens.js";

const TOLERANCES = new Map<string, readonly ("absoluteTolerance" | "relativeTolerance")[]>([
  ["float_absolute_tolerance", ["absoluteTolerance"]],
  ["float_relative_tolerance", ["relativeTolerance"]],
  ["float_tolerance", ["absoluteTolerance", "relativeTolerance"]],
]);

/** Reads the arguments of the ICPC default output validator. */
export function comparisonFromFlags(flags: readonly string[]): Comparison {
  let comparison: Comparison = { caseSensitive: false };
  const rest = [...flags];
  for (let flag = rest.shift(); flag !== undefined; flag = rest.shift()) {
    if (flag === "case_sensitive") comparison = { ...comparison, caseSensitive: true };
    else if (flag === "space_change_sensitive") comparison = { ...comparison, spaceSensitive: true };
    else comparison = withTolerance(comparison, flag, rest.shift() ?? "");
  }
  return comparison;
}

function withTolerance(comparison: Comparison, flag: string, value: string): Comparison {
  const fields = TOLERANCES.get(flag);
  if (!fields) throw new Refusal("invalid", "compare.flags.unknown", { flag });
  const tolerance = numberIn(value);
  if (tolerance === undefined || tolerance < 0)
    throw new Refusal("invalid", "compare.flags.badNumber", { flag, value });
  if (fields.some((field) => field in comparison))
    throw new Refusal("invalid", "compare.flags.repeated", { flag });
  return { ...comparison, ...Object.fromEntries(fields.map((field) => [field, tolerance])) };
}

function toleranceFlags({ absoluteTolerance: absolute, relativeTolerance: relative }: Comparison): string[] {
  if (absolute !== undefined && absolute === relative) return ["float_tolerance", String(absolute)];
  return [
    ...(absolute === undefined ? [] : ["float_absolute_tolerance", String(absolute)]),
    ...(relative === undefined ? [] : ["float_relative_tolerance", String(relative)]),
  ];
}

/** The inverse of `comparisonFromFlags`. The default validator has no flag for `lines`, so that is left out. */
export function flagsOf(comparison: Comparison): string[] {
  return [
    ...(comparison.caseSensitive ? ["case_sensitive"] : []),
    ...(comparison.spaceSensitive ? ["space_change_sensitive"] : []),
    ...toleranceFlags(comparison),
  ];
}
