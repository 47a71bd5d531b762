import { Refusal } from "../refusal.js";

type Rows = readonly number[] | "all";

/** Which rows are the person who has the account that they match, and which are someone else. */
export interface RosterAnswers {
  readonly same?: Rows;
  readonly different?: Rows;
}

/** Reads `2,5` or `all`. */
function rowsOf(typed: string | readonly number[] = []): Rows {
  if (typeof typed !== "string") return typed;
  if (typed.trim().toLowerCase() === "all") return "all";
  const rows = typed.split(/[\s,，]+/).filter(Boolean);
  if (rows.every((row) => /^\d+$/.test(row))) return rows.map(Number);
  throw new Refusal("invalid", "roster.error.rows", { typed });
}

export function checkedAnswers(
  typed: Partial<Record<keyof RosterAnswers, string | readonly number[]>>,
): RosterAnswers {
  const [same, different] = [rowsOf(typed.same), rowsOf(typed.different)];
  const clash =
    same === "all" ? different === "all" : different !== "all" && same.some((row) => different.includes(row));
  if (clash) throw new Refusal("invalid", "roster.error.bothAnswers");
  return { same, different };
}

export function rowsNamedIn({ same = [], different = [] }: RosterAnswers): number[] {
  return [same, different].flatMap((rows) => (rows === "all" ? [] : rows));
}

/** Whether the row is said to be the same person. `all` does not reach an account of the site's staff. */
export function answerFor(
  { same, different }: RosterAnswers,
  row: number,
  isStaff: boolean,
): boolean | undefined {
  if (same !== "all" && same?.includes(row)) return true;
  if (different === "all" || different?.includes(row)) return false;
  return same === "all" && !isStaff ? true : undefined;
}
