import assert from "node:assert";
import type { TreeFile } from "../files/tree.js";
import type { WorkPool } from "../pool/work-pool.js";
import type { Message } from "../rules/message.js";
import type { BuiltProblem, ProblemSpec } from "../rules/problems/problem.js";
import { withReference } from "../rules/problems/unit-tests/reference.js";
import { testsThatWork } from "./building/as-given.js";
import { unofferedLanguages, withAnsweredCalls } from "./building/calls.js";
import { withMadeTests } from "./building/made-tests.js";
import { moduleInfoOf, typedModuleOf } from "./building/modules.js";
import { moduleOfPrograms, withProvenSolver } from "./building/programs.js";
import { ProgramStore } from "./building/store.js";
import { buildTests } from "./building/tests.js";
import { withWrittenSamples } from "./building/written-samples.js";
import { buildContent } from "./content.js";
import { keptTestDrawing } from "./drawings.js";
import { JUDGING_FIELDS, type JudgingFields, type ProblemPackage } from "./package.js";
import { GENEROUS_MS, inferTimeLimit } from "./time-limit.js";
import { buildUnitTests } from "./unit-tests.js";

export interface BuildOptions {
  /** Its typed module is the machine's owner's, and may run outside the sandbox. */
  readonly trusted?: boolean;
  /** The site's testlib.h. It need not exist. */
  readonly testlibFile?: string;
  /** Counts tests. */
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

function statedIn(fields: JudgingFields): JudgingFields {
  const stated = JUDGING_FIELDS.filter((name) => fields[name] !== undefined && fields[name] !== "");
  return Object.fromEntries(stated.map((name) => [name, fields[name]])) as JudgingFields;
}

/** Puts all of a package into the blobs. `skipped` has the package's own notes too. */
export async function buildProblem(
  loaded: ProblemPackage,
  pool: WorkPool,
  options: BuildOptions = {},
): Promise<BuiltProblem & { readonly skipped: Message[] }> {
  const given = await withAnsweredCalls(loaded, pool);
  const skipped = [...given.skipped, ...(await unofferedLanguages(given, pool))];
  const store = new ProgramStore(pool, options.testlibFile);
  const typed = await typedModuleOf(given, pool, options.trusted);
  const [checker, interactor] = [await store.judging(given.checker), await store.judging(given.interactor)];
  const whole = typed ? moduleInfoOf(typed) : await moduleOfPrograms(given, store, skipped);
  const pkg = whole && given.madeGroups ? await withMadeTests(given, whole, pool, options.signal) : given;
  const tidied = new Set<TreeFile>();
  const tests = await buildTests(pkg, store, whole, { ...options, tidied });

  const module = await withProvenSolver(pkg, pool, whole, tests, skipped);

  const described = typed?.groups ?? [];
  const defaultGroup = described.findLast(({ unrestricted }) => unrestricted) ?? pkg.groups.at(-1);
  assert(defaultGroup, "A package always has a scored group");
  const { timeLimit, uuid, rights, noStandIn } = pkg;
  const included = pkg.included && (await store.inclusions(pkg.included));
  const tidy: Omit<ProblemSpec, "timeLimitMs"> = {
    ...statedIn({ ...pkg, checker, interactor, included }),
    groups: pkg.groups.map((group) => {
      const label = described.find(({ name }) => name === group.name)?.label;
      return label ? { ...group, label } : group;
    }),
    defaultGroup: pkg.unlimitedGroup ?? defaultGroup.name,
    ...(pkg.unlimitedGroup !== undefined && { defaultGroupChosen: true }),
    tests,
    ...(module && { module }),
    personal: pkg.personal,
  };
  const examples = await store.solutions(pkg.solutions);
  const patient = { ...tidy, timeLimitMs: typeof timeLimit === "number" ? timeLimit : GENEROUS_MS };
  const unit = pkg.unitTests && (await buildUnitTests(pkg.unitTests, patient, pool, skipped));
  const solutions = unit ? withReference(examples, unit.solution) : examples;
  const { signal } = options;
  const untimed = {
    ...tidy,
    tests: await testsThatWork(pkg, tidy, solutions, pool, { tidied, skipped, signal }),
    ...unit?.parts,
  };
  const timeLimitMs =
    typeof timeLimit === "number"
      ? timeLimit
      : await inferTimeLimit({ ...untimed, sourceRules: undefined }, solutions, timeLimit, pool, {
          skipped,
          signal,
        });

  // Drawn now, while the threads are up, so that no reader has to start one.
  for (const test of untimed.tests) {
    if (typed && module && test.visibility === "sample") await keptTestDrawing(pool, module, test);
  }
  const { content, skipped: unshown } = await buildContent(pkg, pool, module);
  const built = {
    content,
    spec: { timeLimitMs, ...untimed },
    materials: {
      solutions,
      ...(uuid && { uuid }),
      ...(rights && { rights }),
      ...(noStandIn && { noStandIn }),
    },
  };
  skipped.push(...unshown);
  return { ...(await withWrittenSamples(pkg, built, pool, { skipped, signal })), skipped };
}
