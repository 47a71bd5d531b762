import { readCallList } from "../../calls/call-list.js";
import { writeCall } from "../../calls/write.js";
import { fileHolding, textOf } from "../../files/tree.js";
import { inFile } from "../../packages/in-file.js";
import type { ProblemPackage, StoredTest } from "../../packages/package.js";
import { CALLS_FOLDER } from "../../rules/problems/package-files.js";
import { SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { type FolderGroup, WHOLE } from "./groups.js";
import { CALLS_FILE, hasOnlyCalls, type PackageSettings } from "./reading.js";

/** Unless a package says how it is scored, each call earns its share. */
export function scoredByCall({ plan }: PackageSettings, groups: FolderGroup[]): FolderGroup[] {
  const isUnstated = plan.kind === "function" && !plan.exported && groups[0] === WHOLE;
  return isUnstated ? [{ ...WHOLE, aggregation: "sum", requires: [] }] : groups;
}

/** A test for each call in calls/GROUP.txt. Its input is named by its file and line. */
export async function callTests(
  { tree, plan }: PackageSettings,
  scored: readonly FolderGroup[],
): Promise<StoredTest[]> {
  if (plan.kind !== "function" && hasOnlyCalls(tree)) throw new Refusal("invalid", "call.package.noKind");
  const files = plan.kind === "function" ? tree.entries().filter(([path]) => CALLS_FILE.test(path)) : [];
  const groups = [SAMPLE_GROUP, ...scored.map(({ name }) => name)];
  const pathOf = (group: string): string => `${CALLS_FOLDER}${group}.txt`;
  const tests: StoredTest[] = [];
  for (const [path, file] of files) {
    const named = path.toLowerCase();
    const group = groups.find((name) =>
      [name, `${name}s`].some((stem) => pathOf(stem).toLowerCase() === named),
    );
    if (!group)
      throw new Refusal("invalid", "call.package.strayFile", {
        file: path,
        files: groups.map(pathOf).join(", "),
      });
    const calls = await inFile(path, textOf(file).then(readCallList));
    for (const [index, { line, call }] of calls.entries())
      tests.push({
        name: `${group}-${index + 1}`,
        group,
        input: fileHolding(`${path}:${line}`, `${writeCall(call)}\n`),
      });
  }
  return tests;
}

/** Marks a package as a function problem. Its functions are known once it is built. */
export function asFunctionProblem({ plan, settings }: PackageSettings, pkg: ProblemPackage): ProblemPackage {
  if (plan.kind !== "function") return pkg;
  const unfit = Object.entries({
    "problem.ts": pkg.typed,
    "type: interactive": pkg.interactor,
    "type: submit-answer": pkg.outputOnly,
    file_io: pkg.fileName,
    personal: pkg.personal.length > 0,
  }).find(([, stated]) => stated);
  if (unfit) throw new Refusal("invalid", "call.package.unfit", { part: unfit[0] });
  const solver = pkg.programs?.solver;
  if (!solver) throw new Refusal("invalid", "call.package.noSolver");
  if (pkg.tests.length === 0) throw new Refusal("invalid", "call.package.noCalls");
  const isOpen = plan.exported || settings.languages?.includes("all");
  return {
    ...pkg,
    functions: [],
    checkArguments: plan.check_arguments,
    languages: pkg.languages ?? (isOpen ? undefined : [solver.language]),
    // Every sample is called, so that a student sees them all in one table.
    groups: pkg.groups.map((group) =>
      group.name === SAMPLE_GROUP ? { ...group, aggregation: "sum" } : group,
    ),
  };
}
