import type { WorkPool } from "../../pool/work-pool.js";
import { type Message, message } from "../../rules/message.js";
import { type JuryProgram, termsOf } from "../../rules/problems/jury.js";
import type { BuiltProblem, ProblemSpec, TestCase } from "../../rules/problems/problem.js";
import { type Reference, type SolverChoice, STUDY_EDITION } from "../../rules/problems/study.js";
import { audition, type Heard } from "./audition.js";
import { type Candidate, candidatesOf, promisesFullMarks } from "./candidates.js";

const MOST_TRIED = 5;
const MOST_JURORS = 2;
/** A juror only vetoes, and the problem's own solver is vouched for, so a few tests do for them. */
const JUROR_TESTS = 6;
const JUROR_MS = 500;
const OWN_SOLVER_MS = 1000;

export interface StudyOptions {
  /** Nobody waits for it, so it runs one program at a time. */
  readonly unhurried?: boolean;
  readonly signal?: AbortSignal;
}

type Problem = Pick<BuiltProblem, "spec" | "materials">;

export function hasCandidates({ spec, materials }: Problem): boolean {
  if (spec.module?.programs?.solver) return true;
  return !materials.noStandIn && materials.solutions.some(promisesFullMarks);
}

/** Links make many tests of one file. */
function distinctTests({ tests }: ProblemSpec): TestCase[] {
  const byFiles = new Map(tests.map((test) => [test.input + test.answer, test]));
  return [...byFiles.values()].sort((one, other) => one.inputBytes - other.inputBytes);
}

async function choose(
  spec: ProblemSpec,
  candidates: readonly Candidate[],
  pool: WorkPool,
  { unhurried, signal }: StudyOptions,
): Promise<SolverChoice> {
  const tests = distinctTests(spec);
  const terms = { atOnce: unhurried ? 1 : (await pool.runner()).slots, signal };
  const failed = new Map<Candidate, Message>();
  let provisional = false;

  async function referenceOf(candidate: Candidate): Promise<Reference | undefined> {
    const { name, program, own } = candidate;
    // A generated test's answer is the own solver's already.
    const share = own ? { tests: tests.filter(({ recipe }) => !recipe), enoughMs: OWN_SOLVER_MS } : { tests };
    // Without a test, nothing shows that a solution is right.
    for (const fileName of own || tests.length > 0 ? candidate.fileNames : []) {
      const heard: Heard = await audition({ program, fileName, ...share, ...terms }, spec, pool);
      if (!heard.fault || (own && heard.unfinished))
        return { name, program, fileName, writesAnswers: own || heard.printsAnswers };
      provisional ||= heard.unfinished === true;
      if (!failed.has(candidate))
        failed.set(candidate, message("package.inFile", { file: name, reason: heard.fault }));
    }
    return undefined;
  }

  async function jurorsBeside({ program: solver, fileName }: Reference): Promise<JuryProgram[]> {
    const others = candidates.filter(
      (other) => other.program !== solver && !failed.has(other) && other.fileNames[0] === fileName,
    );
    const few = { tests: tests.slice(0, JUROR_TESTS), enoughMs: JUROR_MS };
    const jurors: JuryProgram[] = [];
    for (const { program } of others.slice(0, MOST_TRIED)) {
      if (jurors.length === MOST_JURORS) break;
      if (!(await audition({ program, fileName, ...few, ...terms }, spec, pool)).fault) jurors.push(program);
    }
    return jurors;
  }

  for (const candidate of candidates.filter(({ own }, index) => own || index < MOST_TRIED)) {
    const reference = await referenceOf(candidate);
    if (reference) return { reference, jurors: await jurorsBeside(reference) };
  }
  const [whyNoSolver] = failed.values();
  return { whyNoSolver, jurors: [], provisional: provisional ? true : undefined };
}

export function areStored(
  programs: readonly (JuryProgram | undefined)[],
  { blobs }: Pick<WorkPool, "blobs">,
): boolean {
  return programs.every((program) => Object.values(program?.files ?? {}).every((file) => blobs.has(file)));
}

/** The quickest accepted program that passes the tests, and others to check it by. It is kept. */
export async function solverChoiceOf(
  problem: Problem,
  pool: WorkPool,
  options: StudyOptions = {},
): Promise<SolverChoice> {
  if (!hasCandidates(problem)) return { jurors: [] };
  const { spec } = problem;
  const candidates = await candidatesOf(problem, (await pool.runner()).status.languages, pool.blobs);
  return pool.memo.get<SolverChoice>(
    ["solver", STUDY_EDITION, candidates, distinctTests(spec), spec.comparison, spec.checker, termsOf(spec)],
    ({ provisional }) => !provisional,
    () => choose(spec, candidates, pool, options),
  );
}
