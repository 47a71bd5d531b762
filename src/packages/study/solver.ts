import type { WorkPool } from "../../pool/work-pool.js";
import { type Message, message } from "../../rules/message.js";
import { type JuryProgram, termsOf } from "../../rules/problems/jury.js";
import type { BuiltProblem, ProblemSpec, TestCase } from "../../rules/problems/problem.js";
import { type Reference, type SolverChoice, STUDY_EDITION } from "../../rules/problems/study.js";
import { audition, type Heard } from "./audition.js";
import { type Candidate, candidatesOf, isVetted, promisesFullMarks } from "./candidates.js";

const MOST_TRIED = 5;
const MOST_JURORS = 2;
/** A juror only vetoes, and the problem's own solver is vouched for, so a few tests do for them. */
const JUROR_TESTS = 6;
const JUROR_MS = 500;
const OWN_SOLVER_MS = 1000;
/** Well beyond what two timings of one program differ by. */
const FAR_SOONER = { times: 2, ms: 2 };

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
  /** Their outputs were right, but the checker asks more of an answer file. */
  const poorAnswerers = new Set<Candidate>();
  const startMs = new Map<Candidate, number>();
  let provisional = false;
  const isSound = (candidate: Candidate): boolean => !failed.has(candidate) || poorAnswerers.has(candidate);

  async function referenceOf(
    candidate: Candidate,
    answering: "all" | "some",
  ): Promise<Reference | undefined> {
    const { name, program, own } = candidate;
    // A generated test's answer is the own solver's already.
    const share = own ? { tests: tests.filter(({ recipe }) => !recipe), enoughMs: OWN_SOLVER_MS } : { tests };
    // Without a test, nothing shows that a solution is right.
    for (const fileName of own || tests.length > 0 ? candidate.fileNames : []) {
      const heard: Heard = await audition({ program, fileName, answering, ...share, ...terms }, spec, pool);
      startMs.set(candidate, heard.startMs);
      if (!heard.fault || (own && heard.unfinished))
        return {
          name,
          program,
          fileName,
          writesAnswers: own || (answering === "all" && heard.printsAnswers),
        };
      provisional ||= heard.unfinished === true;
      if (heard.fault.key === "study.checkerWantsMore") poorAnswerers.add(candidate);
      if (!failed.has(candidate))
        failed.set(candidate, message("package.inFile", { file: name, reason: heard.fault }));
    }
    return undefined;
  }

  async function jurorsBeside({ program: solver, fileName }: Reference): Promise<Candidate[]> {
    const others = candidates.filter(
      (other) => other.program !== solver && isSound(other) && other.fileNames[0] === fileName,
    );
    const few = { tests: tests.slice(0, JUROR_TESTS), enoughMs: JUROR_MS, answering: "none" as const };
    const jurors: Candidate[] = [];
    for (const other of others.slice(0, MOST_TRIED)) {
      if (jurors.length === MOST_JURORS) break;
      const heard = await audition({ program: other.program, fileName, ...few, ...terms }, spec, pool);
      startMs.set(other, heard.startMs);
      if (!heard.fault) jurors.push(other);
    }
    return jurors;
  }

  /** A solver that fills large tables first would slow every search, so a juror that starts far sooner takes its place. */
  async function choiceAround(first: Candidate, reference: Reference): Promise<SolverChoice> {
    const jurors = await jurorsBeside(reference);
    const startOf = (candidate: Candidate): number => startMs.get(candidate) ?? Infinity;
    const rivals = jurors.filter(
      (juror) =>
        !failed.has(juror) &&
        (isVetted(juror.program.language) || !isVetted(first.program.language)) &&
        FAR_SOONER.times * startOf(juror) + FAR_SOONER.ms <= startOf(first),
    );
    for (const rival of rivals) {
      const quicker = await referenceOf(rival, "all");
      if (!quicker || quicker.fileName !== reference.fileName) continue;
      if (reference.writesAnswers && !quicker.writesAnswers) continue;
      return {
        reference: quicker,
        jurors: jurors.filter(isSound).map((juror) => (juror === rival ? first : juror).program),
      };
    }
    return { reference, jurors: jurors.filter(isSound).map(({ program }) => program) };
  }

  for (const candidate of candidates.filter(({ own }, index) => own || index < MOST_TRIED)) {
    const reference = await referenceOf(candidate, "all");
    if (reference) return choiceAround(candidate, reference);
  }
  for (const candidate of [...poorAnswerers]) {
    const reference = await referenceOf(candidate, "some");
    if (reference) return choiceAround(candidate, reference);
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
