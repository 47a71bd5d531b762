import { z } from "zod";
import type { Localized } from "../../message.js";
import { Refusal } from "../../refusal.js";
import { FULL_SCORE, type Group, SAMPLE_GROUP, type TestCase } from "../problem.js";
import { TEST_SIGHTS, type TestSight } from "./sights.js";

export const MOST_POINTS = 1000;
export const LONGEST_TEST_TITLE = 200;

/** What an author may choose for one test of a test file. */
export const unitTestSettings = z.strictObject({
  name: z.string().optional().describe("What students know it by."),
  points: z.number().optional().describe("Its weight in the score. By default, 1."),
  visibility: z.enum(TEST_SIGHTS).optional().describe("What students see of it. By default, shown."),
});

export interface UnitTestSettings extends Omit<z.output<typeof unitTestSettings>, "name"> {
  readonly name?: string | Localized;
}

export const SCORED_GROUP = "tests";
/** Apart from the others, since a group that has a failure never earns the full score. */
const UNSCORED_GROUP = "unscored";

export function sightOf({ visibility, afterDeadline }: TestCase): TestSight {
  if (visibility === "sample") return "shown";
  return afterDeadline ? "after-deadline" : "name-only";
}

export function settingsOf(test: TestCase): Required<UnitTestSettings> {
  return { name: test.title ?? test.name, points: test.points ?? 1, visibility: sightOf(test) };
}

/** What is left out stays as it is. */
export function withSettings(test: TestCase, wanted: UnitTestSettings = {}): TestCase {
  const was = settingsOf(test);
  const { points = was.points, visibility = was.visibility } = wanted;
  const title = (typeof wanted.name === "string" ? wanted.name.trim() : wanted.name) || was.name;
  if (!(points >= 0 && points <= MOST_POINTS))
    throw new Refusal("invalid", "unit.error.points", { name: was.name, most: MOST_POINTS });
  if (title !== was.name && typeof title === "string" && title.length > LONGEST_TEST_TITLE)
    throw new Refusal("invalid", "unit.error.longName", { name: was.name, most: LONGEST_TEST_TITLE });
  const { name, input, answer, inputBytes } = test;
  return {
    name,
    group: points > 0 ? SCORED_GROUP : UNSCORED_GROUP,
    visibility: visibility === "shown" ? "sample" : "secret",
    input,
    answer,
    inputBytes,
    title,
    points,
    ...(visibility === "after-deadline" && { afterDeadline: true }),
  };
}

/** The tests in judging order, with the groups that they need. */
export function grouped(tests: readonly TestCase[]): { groups: Group[]; tests: TestCase[] } {
  const scored = tests.filter(({ group }) => group === SCORED_GROUP);
  const unscored = tests.filter(({ group }) => group !== SCORED_GROUP);
  if (scored.length === 0 && unscored.length > 0) throw new Refusal("invalid", "unit.error.noPoints");
  const summed = (name: string, score: number): Group => ({ name, score, aggregation: "sum", requires: [] });
  return {
    groups: [
      { name: SAMPLE_GROUP, score: 0, requires: [] },
      summed(SCORED_GROUP, FULL_SCORE),
      ...(unscored.length > 0 ? [summed(UNSCORED_GROUP, 0)] : []),
    ],
    tests: [...scored, ...unscored],
  };
}
