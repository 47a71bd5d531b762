import { posix } from "node:path";
import type { Verdict } from "../../rules/judging/verdict.js";
import type { BuiltProblem, ExampleSolution } from "../../rules/problems/problem.js";
import { ACCEPTED, PROMISES } from "../promises.js";
import { type ExportedFile, yamlFile } from "./entries.js";
import type { ExportLayout } from "./layout.js";
import { legalPaths } from "./names.js";
import { placeProgram } from "./programs.js";

const FOLDER = "submissions";
const REJECTED = "rejected";
const NAMED_FAILURES = ["wrong_answer", "time_limit_exceeded", "run_time_error"];
const PREDEFINED = [ACCEPTED, REJECTED, ...NAMED_FAILURES, "brute_force"];
const ANY: readonly Verdict[] = ["AC", "WA", "TLE", "RE"];

/** The format demands an accepted solution, and the reference solver is one if it is called in the same way. */
export function solutionsOf({ materials: { solutions }, spec }: BuiltProblem): readonly ExampleSolution[] {
  const { solver, solverFileName } = spec.module?.programs ?? {};
  const fits = solver && solverFileName === spec.fileName && !spec.interactor && !spec.included;
  if (!fits || solutions.some(({ folder }) => folder === ACCEPTED)) return solutions;
  return [...solutions, { name: `${ACCEPTED}/solver`, folder: ACCEPTED, program: solver }];
}

function inFormat(verdicts: readonly Verdict[] | undefined): string[] | undefined {
  return (
    verdicts && [...new Set(verdicts.map((verdict) => (/^(AC|WA|TLE)$/.test(verdict) ? verdict : "RTE")))]
  );
}

const isSingle = ({ program }: ExampleSolution): boolean => Object.keys(program.files).length === 1;

/**
 * To problemtools, a solution that earns any points is accepted, and so an error in a folder that names a failure.
 * `rejected` promises less, and submissions.yaml the rest.
 */
function amongRejected(solution: ExampleSolution): ExampleSolution {
  const { name, folder, permitted, required, score } = solution;
  const failures = PROMISES.get(folder);
  if (!failures || !NAMED_FAILURES.includes(folder) || score?.max === 0) return solution;
  return {
    ...solution,
    name: `${REJECTED}/${name}`,
    folder: REJECTED,
    permitted: permitted ?? ["AC", ...failures],
    required: required ?? failures,
  };
}

export function solutionFiles(
  built: BuiltProblem,
  { format, grouped, scoring, scale }: ExportLayout,
): ExportedFile[] {
  const solutions = solutionsOf(built).map((one) =>
    format === "domjudge" && scoring ? amongRejected(one) : one,
  );
  const wanted = solutions.map((solution) => {
    const { name, folder, program } = solution;
    const inner = name.startsWith(`${folder}/`) ? name.slice(folder.length + 1) : name;
    const flat = inner.replaceAll("/", "-");
    const extension = isSingle(solution) ? posix.extname(program.main) : "";
    return `${folder}/${flat}${flat.endsWith(extension) ? "" : extension}`;
  });
  const rename = legalPaths(wanted);
  const placed = solutions.map((solution, index) => {
    const { folder, program, permitted, required, score } = solution;
    const path = rename(wanted[index] ?? "");
    const { files, settings } = placeProgram(program, `${FOLDER}/${path}`);
    const single = isSingle(solution);
    const promise = {
      language: program.language,
      entrypoint:
        single || /^(c|cpp\d*|pascal|rust)$/.test(program.language)
          ? undefined
          : settings.main.replace(/\.java$/, ""),
      permitted: inFormat(permitted ?? (PREDEFINED.includes(folder) ? undefined : ANY)),
      required: inFormat(required),
      use_for_time_limit: solution.timed === false ? false : undefined,
      score: score && grouped ? [score.min * scale, score.max * scale] : undefined,
    };
    return { path, promise, files: single ? files.map((file) => ({ ...file, name: settings.path })) : files };
  });
  if (placed.length === 0) return [];
  placed.sort((one, other) => (one.path < other.path ? -1 : 1));
  const promises = Object.fromEntries(placed.map(({ path, promise }) => [path, promise]));
  return [yamlFile(`${FOLDER}/submissions.yaml`, promises), ...placed.flatMap(({ files }) => files)];
}
