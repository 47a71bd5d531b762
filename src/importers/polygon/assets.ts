import { posix } from "node:path";
import { type TreeFile, textOf } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { unsupported } from "../../packages/settings.js";
import { stockComparison } from "../../rules/judging/compare/stock.js";
import { message } from "../../rules/message.js";
import { withDialects } from "../../rules/problems/dialects.js";
import type { InputValidator, JuryProgram } from "../../rules/problems/jury.js";
import type { ExampleSolution } from "../../rules/problems/problem.js";
import { missingSetting } from "../defaults.js";
import { namedFile } from "../folders.js";
import { optionalProgram } from "../programs.js";
import { elementAt, elementsAt } from "../xml/element.js";
import { DESCRIPTOR, type PolygonPackage, programIn, sourcePathOf } from "./package.js";

export type PolygonJudging = Pick<ProblemPackage, "comparison" | "checker" | "interactor">;

/** Polygon asks only that some test fails as the tag says, and that none fails otherwise. */
const PROMISES = new Map<string, Pick<ExampleSolution, "folder" | "permitted" | "required">>([
  ["main", { folder: "accepted" }],
  ["accepted", { folder: "accepted" }],
  ["wrong-answer", { folder: "wrong_answer" }],
  ["presentation-error", { folder: "wrong_answer" }],
  ["time-limit-exceeded", { folder: "time_limit_exceeded" }],
  ["memory-limit-exceeded", { folder: "run_time_error" }],
  ["time-limit-exceeded-or-memory-limit-exceeded", { folder: "brute_force" }],
  [
    "time-limit-exceeded-or-accepted",
    { folder: "slow_or_accepted", permitted: ["AC", "TLE"], required: ["AC", "TLE"] },
  ],
  ["rejected", { folder: "rejected" }],
]);

export async function judgingOf(pkg: PolygonPackage): Promise<PolygonJudging> {
  const checker = elementAt(pkg.root, "assets/checker");
  const interactor = elementAt(pkg.root, "assets/interactor");
  if (!checker) throw missingSetting(DESCRIPTOR, "assets/checker");
  const { name = "", type = "testlib" } = checker.attributes;
  if (type !== "testlib") throw unsupported(DESCRIPTOR, `checker type="${type}"`);
  const stock = name.startsWith("std::") ? stockComparison(name) : undefined;
  const terms = { convention: "testlib", args: [], scores: "absolute" } as const;
  return {
    comparison: stock ?? { caseSensitive: true },
    checker: stock ? undefined : { ...terms, program: await programIn(pkg, checker) },
    interactor: interactor && { ...terms, program: await programIn(pkg, interactor) },
  };
}

async function mentions({ checker, interactor }: PolygonJudging, pattern: RegExp): Promise<boolean> {
  const sources = [checker, interactor].flatMap((judge) => judge?.program.files[judge.program.main] ?? []);
  return (await Promise.all(sources.map(textOf))).some((code) => pattern.test(code));
}

export function givesPoints(judging: PolygonJudging): Promise<boolean> {
  return mentions(judging, /\b(quitp|_pc|_points)\b/);
}

/** A checker that only reads an interactor's report does not. */
export async function readsAnswers(judging: PolygonJudging): Promise<boolean> {
  return !judging.checker || mentions(judging, /\bans\s*\.\s*(read|seek|eof)|[(,]\s*ans\s*[,)]|argv\[3\]/);
}

/** Resources that are compiled with every solution. Only those for C++ say enough to be used. */
export function graders({
  tree,
  root,
  skipped,
}: PolygonPackage): Pick<ProblemPackage, "included" | "languages"> {
  const resources = elementsAt(root, "files/resources/file").filter((file) =>
    elementsAt(file, "assets/asset").some(({ attributes }) => attributes.name?.toLowerCase() === "solution"),
  );
  if (resources.length === 0) return {};
  const paths = resources
    .filter(({ attributes }) => /(^|;)\s*cpp/.test(attributes["for-types"] ?? ""))
    .map(({ attributes }) => attributes.path ?? "");
  if (paths.length === 0) throw unsupported(DESCRIPTOR, resources[0]?.attributes.path ?? "");
  skipped.push(message("importer.onlyCpp", { file: paths.join(", ") }));
  const files = Object.fromEntries(
    paths.map((path) => [posix.basename(path), namedFile(tree, path, DESCRIPTOR)]),
  );
  return { included: { cpp: { files } }, languages: withDialects("cpp") };
}

export async function solutionsOf(
  pkg: PolygonPackage,
): Promise<{ solutions: ExampleSolution<TreeFile>[]; main?: JuryProgram<TreeFile> }> {
  const solutions: ExampleSolution<TreeFile>[] = [];
  let main: JuryProgram<TreeFile> | undefined;
  for (const solution of elementsAt(pkg.root, "assets/solutions/solution")) {
    const { tag = "" } = solution.attributes;
    const file = sourcePathOf(solution);
    const promise = PROMISES.get(tag);
    if (!promise) pkg.skipped.push(message("importer.polygon.noPromise", { file, tag }));
    const program = promise && (await optionalProgram(programIn(pkg, solution), file, pkg.skipped));
    if (!program) continue;
    solutions.push({ ...promise, name: `${promise.folder}/${program.main}`, program });
    if (tag === "main") main = program;
  }
  return { solutions, main };
}

/** `sourceGroups` gives Polygon's name for each group, which its validators are told. */
export async function validatorsOf(
  pkg: PolygonPackage,
  sourceGroups: ReadonlyMap<string, string>,
): Promise<InputValidator<TreeFile>[]> {
  const args = ["--testset", "tests"];
  const groupArgs = Object.fromEntries(
    [...sourceGroups].map(([name, own]) => [name, [...args, "--group", own]]),
  );
  const validators: InputValidator<TreeFile>[] = [];
  for (const validator of ["assets/validators/validator", "assets/validator"].flatMap((path) =>
    elementsAt(pkg.root, path),
  )) {
    const program = await optionalProgram(programIn(pkg, validator), sourcePathOf(validator), pkg.skipped);
    if (program) validators.push({ convention: "plain", program, args, groupArgs });
  }
  return validators;
}
