import type { Comparison } from "../../problems/problem.js";

const EXACT_TOKENS: Comparison = { caseSensitive: true };
const ANY_CASE: Comparison = { caseSensitive: false };

function within(tolerance: number): Comparison {
  return { ...EXACT_TOKENS, absoluteTolerance: tolerance, relativeTolerance: tolerance };
}

/**
 * testlib takes an integer only in its plain spelling, so equal integers are equal tokens.
 * `uncmp`, which sorts, and the `case…` and `points…` checkers have no equal here.
 */
const STOCK = new Map<string, Comparison>([
  ["wcmp", EXACT_TOKENS],
  ["ncmp", EXACT_TOKENS],
  ["icmp", EXACT_TOKENS],
  ["hcmp", EXACT_TOKENS],
  ["yesno", ANY_CASE],
  ["nyesno", ANY_CASE],
  ["lcmp", { ...EXACT_TOKENS, lines: "tokens" }],
  ["fcmp", { ...EXACT_TOKENS, lines: "exact" }],
  ["rcmp4", within(1e-4)],
  ["rcmp6", within(1e-6)],
  ["rcmp9", within(1e-9)],
  ["dcmp", within(1e-6)],
  ["acmp", { ...EXACT_TOKENS, absoluteTolerance: 1.5e-6 }],
  ["rcmp", { ...EXACT_TOKENS, absoluteTolerance: 1.5e-6 }],
  ["rncmp", { ...EXACT_TOKENS, absoluteTolerance: 1.5e-5 }],
]);

/** The comparison that does the work of one of testlib's own checkers, named as `wcmp` or `std::wcmp.cpp`. */
export function stockComparison(name: string): Comparison | undefined {
  return STOCK.get(name.toLowerCase().replace(/^std::|\.cpp$/g, ""));
}
