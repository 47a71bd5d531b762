import { type TreeFile, textOf } from "../../files/tree.js";
import { CRASHES, FAILURES, PROMISES } from "../../packages/promises.js";
import { orSkipped } from "../../packages/skipping.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import { message } from "../../rules/message.js";
import type { ExampleSolution, Expectation } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { programAt } from "../source-programs.js";
import { promisedBy, scaledScore } from "./expectations.js";
import { namesIn, type PackageSettings } from "./reading.js";
import { matches, RULES_FILE, type Rule, rulesOf } from "./submission-rules.js";
import type { TestLocation } from "./tests.js";

type Solution = ExampleSolution<TreeFile>;

const FOLDER = "submissions";

/** In the legacy format, a folder permits the milder failures too. */
const LEGACY = new Map<string, Expectation>([
  ["time_limit_exceeded", { permitted: ["AC", "WA", "TLE"], required: ["TLE"] }],
  ["run_time_error", { permitted: ["AC", ...FAILURES], required: CRASHES }],
]);
const DOMJUDGE = new Map<string, readonly Verdict[]>([
  ["CORRECT", ["AC"]],
  ["ACCEPTED", ["AC"]],
  ["WRONG-ANSWER", ["WA"]],
  ["NO-OUTPUT", ["WA"]],
  ["TIMELIMIT", ["TLE"]],
  ["TIME-LIMIT-EXCEEDED", ["TLE"]],
  ["RUN-ERROR", CRASHES],
  ["RUN-TIME-ERROR", CRASHES],
  ["OUTPUT-LIMIT", ["OLE"]],
]);

export async function solutionsOf(
  reading: PackageSettings,
  total: number,
  places: readonly TestLocation[],
): Promise<Solution[]> {
  const { tree, languages, dialect, skipped } = reading;
  const rules = await rulesOf(reading);
  const named = new Set<Rule>();

  async function solutionAt(folder: string, name: string): Promise<Solution> {
    const applying = rules.filter(({ pattern }) => matches(pattern, name));
    for (const rule of applying) named.add(rule);
    const { language, entrypoint }: Partial<Rule> = Object.assign({}, ...applying);
    const program = await programAt(tree, `${FOLDER}/${name}`, languages, { language, main: entrypoint });
    const main = program.files[program.main];
    const source = main ? await textOf(main) : "";
    const tagged =
      /@EXPECTED_RESULTS@: *([\w, -]+)/i.exec(source)?.[1]?.toUpperCase().replaceAll("_", "-") ?? "";
    const results = tagged.split(/[, ]+/).flatMap((result) => DOMJUDGE.get(result) ?? []);
    const points = /@EXPECTED_SCORE@: *(\d+(?:\.\d+)?)/i.exec(source)?.[1];
    const expectation: Expectation = {
      ...(dialect === "legacy" && LEGACY.get(folder)),
      ...(!PROMISES.has(folder) &&
        results.length > 0 && { permitted: ["AC", ...FAILURES], required: results }),
      ...(points && scaledScore([Number(points)], total)),
    };
    const promised = promisedBy(reading, folder, expectation, applying, { total, places });
    if (!PROMISES.has(folder) && Object.keys(promised).length === 0) {
      const folders = [...PROMISES.keys()].join(", ");
      throw new Refusal("invalid", "package.solutions.noPromise", { file: `${FOLDER}/${name}`, folders });
    }
    return { name, folder, program, ...promised };
  }

  if (reading.settings.type.includes("submit-answer")) {
    if (namesIn(tree, FOLDER).length > 0) skipped.push(message("package.skipped.solutions"));
    return [];
  }
  const solutions: Solution[] = [];
  const inside = tree.below(FOLDER);
  for (const folder of new Set([...PROMISES.keys(), ...namesIn(tree, FOLDER)])) {
    for (const entry of namesIn(inside, folder)) {
      const solution = await orSkipped(solutionAt(folder, `${folder}/${entry}`), skipped);
      if (solution) solutions.push(solution);
    }
  }
  for (const { pattern } of rules.filter((rule) => !named.has(rule) && !PROMISES.has(rule.pattern)))
    skipped.push(message("package.skipped.noMatch", { file: RULES_FILE, name: pattern }));
  return solutions;
}
