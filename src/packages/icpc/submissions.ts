import * as z from "zod";
import { type TreeFile, textOf } from "../../files/tree.js";
import { message } from "../../rules/message.js";
import { type ExampleSolution, FULL_SCORE } from "../../rules/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { Verdict } from "../../rules/verdict.js";
import { CRASHES, FAILURES, PROMISES } from "../promises.js";
import { readSettings, text } from "../settings.js";
import { orSkipped } from "../skipping.js";
import { programAt } from "../source-programs.js";
import { namesIn, type Reading } from "./reading.js";

type Solution = ExampleSolution<TreeFile>;
type Expectation = Pick<Solution, "permitted" | "required" | "score">;

const FOLDER = "submissions";
const verdicts = z
  .array(z.enum(["AC", "WA", "TLE", "RTE"]))
  .transform((names) => names.flatMap((name) => (name === "RTE" ? CRASHES : name)))
  .optional();
const expectations = z.record(
  z.string(),
  z.object({
    permitted: verdicts,
    required: verdicts,
    score: z
      .union([z.number().transform((score) => [score, score]), z.tuple([z.number(), z.number()])])
      .optional(),
    language: text.optional(),
    entrypoint: text.optional(),
  }),
);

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

/** Whether a pattern with `*` and braces names this solution or its folder. */
function matches(pattern: string, name: string): boolean {
  if (pattern.split(/[*{]/).length > 6) return false;
  const source = pattern.replace(/\{([^{}]*)\}|\*+|\W/g, (token, choices?: string) => {
    if (choices === undefined) return token.startsWith("*") ? "[^/]*" : `\\${token}`;
    return `(${choices.replace(/\W/g, (sign) => ({ ",": "|", "*": "[^/]*" })[sign] ?? `\\${sign}`)})`;
  });
  return new RegExp(`^${source}(/|$)`).test(name);
}

/** `total` is the full score in the package's own points. */
export async function solutionsOf(reading: Reading, total: number): Promise<Solution[]> {
  const { tree, languages, dialect, skipped } = reading;
  const rules = await orSkipped(readSettings(tree, `${FOLDER}/submissions.yaml`, expectations), skipped);
  const scaled = ([min = 0, max = min]: readonly number[]): Expectation => ({
    score: { min: (min / total) * FULL_SCORE, max: (max / total) * FULL_SCORE },
  });

  async function solutionAt(folder: string, name: string): Promise<Solution> {
    const applying = Object.entries(rules ?? {}).filter(([pattern]) => matches(pattern, name));
    const { permitted, required, score, language, entrypoint }: z.output<typeof expectations>[string] =
      Object.assign({}, ...applying.map(([, rule]) => rule));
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
      ...(points && scaled([Number(points)])),
      ...(permitted && { permitted }),
      ...(required && { required }),
      ...(score && scaled(score)),
    };
    if (!PROMISES.has(folder) && Object.keys(expectation).length === 0) {
      const folders = [...PROMISES.keys()].join(", ");
      throw new Refusal("invalid", "package.solutions.noPromise", { file: `${FOLDER}/${name}`, folders });
    }
    return { name, folder, program, ...expectation };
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
  return solutions;
}
