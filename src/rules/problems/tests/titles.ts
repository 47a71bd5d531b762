import type { TestResult } from "../../judging/verdict.js";
import { message, type Text } from "../../message.js";
import { Refusal } from "../../refusal.js";
import type { ProblemSpec } from "../problem.js";

export const LONGEST_TITLE = 120;

/** On one line. An empty one takes a title away. */
export function checkedTestTitle(typed: string): string {
  const title = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if ([...title].length > LONGEST_TITLE)
    throw new Refusal("invalid", "tests.titled.tooLong", { limit: LONGEST_TITLE });
  return title;
}

/** Results under the titles that their tests have in this version. Whether a unit test's is seen depends on the reader. */
export function withTitles(
  results: readonly TestResult[],
  { tests, unitTests }: ProblemSpec,
): readonly TestResult[] {
  if (unitTests) return results;
  const titles = new Map(tests.map(({ name, title }) => [name, title]));
  return results.map(({ title: former, ...result }) => {
    const title = titles.get(result.name);
    return title ? { ...result, title } : result;
  });
}

/** What a sentence calls a test. */
export function labelOf({ name, title }: Pick<TestResult, "name" | "title">): Text {
  return title ? message("tests.titled.quoted", { title }) : name;
}
