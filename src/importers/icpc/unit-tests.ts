import { posix } from "node:path";
import type { TreeFile } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { ACCEPTED } from "../../packages/promises.js";
import { unsupported } from "../../packages/settings.js";
import {
  MODULE_FILE,
  PATTERN_FILE,
  PLAN_FILE,
  UNIT_TESTS_FOLDER,
} from "../../rules/problems/package-files.js";
import { Refusal } from "../../rules/refusal.js";
import type { PackageSettings } from "./reading.js";

/** What running the tests by hand leaves behind. */
const LEFTOVER = /(^|\/)(__pycache__|node_modules)\/|\.(pyc|class|o)$/;

function filesAt({ tree }: PackageSettings, path: string): Record<string, TreeFile> {
  const lone = tree.get(path);
  if (lone) return { [posix.basename(path)]: lone };
  const entries = tree.below(path.replace(/\/$/, "")).entries();
  return Object.fromEntries(entries.filter(([name]) => !LEFTOVER.test(name)));
}

/** Any of these would be passed over in silence. */
function refuseOtherJudging({ tree }: PackageSettings, pkg: ProblemPackage): void {
  const parts = {
    "data/": pkg.tests.length > 0,
    "include/": pkg.included,
    [MODULE_FILE]: tree.get(MODULE_FILE),
    [PATTERN_FILE]: tree.get(PATTERN_FILE),
    checker: pkg.checker,
    interactor: pkg.interactor,
    file_io: pkg.fileName,
    "submit-answer": pkg.outputOnly,
  };
  const [part] = Object.entries(parts).find(([, isThere]) => isThere) ?? [];
  if (part) throw unsupported(PLAN_FILE, `kind: unit-test + ${part}`);
}

/** A package of `kind: unit-test`, from what the usual reading made of it. */
export function asUnitTestPackage(reading: PackageSettings, pkg: ProblemPackage): ProblemPackage {
  refuseOtherJudging(reading, pkg);
  const { solver, unit_tests: settings = {} } = reading.plan;
  const files = filesAt(reading, UNIT_TESTS_FOLDER);
  if (Object.keys(files).length === 0)
    throw new Refusal("invalid", "unit.error.noFolder", { folder: `${UNIT_TESTS_FOLDER}/` });
  const standIn = solver ? undefined : pkg.solutions.find(({ folder }) => folder === ACCEPTED);
  const solution = solver ? filesAt(reading, solver.path) : standIn?.program.files;
  if (!solution) throw new Refusal("invalid", "unit.error.noSolver", { file: PLAN_FILE });
  if (solver && Object.keys(solution).length === 0)
    throw new Refusal("invalid", "package.program.missing", { file: solver.path });
  const solutions = pkg.solutions.filter((example) => example !== standIn);
  return { ...pkg, solutions, unitTests: { files, solution, settings } };
}
