import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isCtd } from "../../patterns/ctd/program.js";
import type { LearningTest } from "../../pool/jobs.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { shipped } from "../../resources/paths.js";
import { MIB } from "../../rules/limits.js";
import { inLocale } from "../../rules/message.js";
import type { BuiltProblem, ProblemSpec, TestCase } from "../../rules/problems/problem.js";
import { STUDY_EDITION } from "../../rules/problems/study.js";
import { isFaultOfPackage } from "../skipping.js";

/** Of inputs, which a thread holds all at once. */
const MOST_BYTES = 64 * MIB;
/** A script's pattern is tried on the tests up to this size, as the larger would show nothing new. */
const MOST_TRIED_BYTES = MIB / 4;
const MOST_GENERATORS = 6;
const SIZE_STEPS = [0, 1, 2, 4, 9, 30];
const LONGEST_STATEMENT = 20_000;

/** Each input once for each of its groups. Of too many, the smallest show the form and the largest the limits. */
function testsToLearnFrom(tests: readonly TestCase[]): LearningTest[] {
  const byInput = new Map<string, TestCase>();
  for (const test of tests)
    if (test.visibility === "sample" || !byInput.has(test.input)) byInput.set(test.input, test);
  const rising = [...byInput.values()].sort((one, other) => one.inputBytes - other.inputBytes);
  const chosen = new Set<TestCase>();
  let bytes = 0;
  function fill(order: readonly TestCase[], room: number): void {
    for (const test of order) {
      if (chosen.has(test) || bytes + test.inputBytes > room) continue;
      chosen.add(test);
      bytes += test.inputBytes;
    }
  }
  fill(rising, MOST_BYTES / 4);
  fill(rising.toReversed(), MOST_BYTES);
  const places = tests.flatMap(({ input, group }) => {
    const test = byInput.get(input);
    return test && chosen.has(test) ? { input, group, sample: test.visibility === "sample" } : [];
  });
  return [...new Map(places.map((place) => [place.input + place.group, place])).values()];
}

/** Small inputs of the generators that are programs. The pattern must take those too, to shrink them. */
async function generatedTests(
  { module, defaultGroup }: ProblemSpec,
  pool: WorkPool,
): Promise<LearningTest[]> {
  if (!module?.programs) return [];
  const { min, max } = module.size;
  const tests: LearningTest[] = [];
  for (const program of Object.values(module.programs.generators).slice(0, MOST_GENERATORS)) {
    try {
      for (const [seed, step] of SIZE_STEPS.entries()) {
        const { digest } = await pool.printedBy(program, [seed + 1, Math.min(min + step, max)].map(String));
        await pool.validate(module, digest);
        tests.push({ input: digest, group: defaultGroup, sample: false });
      }
    } catch (error) {
      if (!isFaultOfPackage(error)) throw error;
    }
  }
  return tests;
}

/** Another build may learn otherwise. */
function builtAt(): number {
  const folder = shipped("dist", "src", "patterns");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Math.max(...names.map((name) => statSync(join(folder, name)).mtimeMs));
}

/** The text of the pattern that a problem's tests follow, if one fits. It is kept. */
export async function learnedPatternOf(
  { spec, content }: Pick<BuiltProblem, "spec" | "content">,
  pool: WorkPool,
): Promise<string | undefined> {
  const tests = [...testsToLearnFrom(spec.tests), ...(await generatedTests(spec, pool))];
  if (tests.length === 0) return undefined;
  const statement = inLocale(content.statement.markdown, "en").slice(0, LONGEST_STATEMENT);
  const { text } = await pool.memo.get<{ text?: string }>(
    ["pattern", STUDY_EDITION, builtAt(), tests, statement, spec.functions ?? []],
    () => true,
    async () => ({ text: await pool.learnPattern(tests, statement, spec.functions) }),
  );
  return text;
}

/** The text of the pattern that a .ctd validator gives, together with the `learned` one. It is kept. */
export async function ctdPatternOf(
  { spec }: Pick<BuiltProblem, "spec">,
  learned: string | undefined,
  pool: WorkPool,
): Promise<string | undefined> {
  const validators = spec.module?.programs?.validators ?? [];
  const scripts = validators.map(({ program }) => program).filter(isCtd);
  if (scripts.length === 0) return undefined;
  const small = spec.tests.filter(({ inputBytes }) => inputBytes <= MOST_TRIED_BYTES);
  const inputs = testsToLearnFrom(small).map(({ input }) => input);
  const isAlone = validators.length === 1;
  const { text } = await pool.memo.get<{ text?: string }>(
    ["ctd", STUDY_EDITION, builtAt(), scripts, inputs, learned ?? "", isAlone],
    () => true,
    async () => ({ text: await pool.patternOfCtd(scripts, inputs, learned, isAlone) }),
  );
  return text;
}

/** The text of the best pattern that can be found for a problem that has none of its own. */
export async function foundPatternOf(
  built: Pick<BuiltProblem, "spec" | "content">,
  pool: WorkPool,
): Promise<string | undefined> {
  const learned = await learnedPatternOf(built, pool);
  return (await ctdPatternOf(built, learned, pool)) ?? learned;
}
