import { evidenceIn } from "../../judge/behaviour.js";
import { type Account, type Actor, isStaff } from "../../rules/accounts/access.js";
import type { AssignedProblem, Assignment, Member } from "../../rules/courses/course.js";
import type { Try } from "../../rules/courses/grades.js";
import { type Impasse, impasseOf } from "../../rules/courses/progress.js";
import { type Evidence, mistakesOf } from "../../rules/problems/mistakes.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import type { JudgedProgram, Mistake } from "../../rules/problems/report.js";
import { unactivatedIn } from "../../store/accounts/activations.js";
import { storedExplanation } from "../../store/judging/explanations.js";
import { judgedPrograms } from "../../store/judging/judged-programs.js";
import { problemById } from "../../store/problems/problems.js";
import { explanationFor } from "../judging/explaining.js";
import { maySeeDrawings } from "../problems/drawings.js";
import { type MetProblem, problemFor } from "../problems/problem-for.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { findAssignment, type Seat, seatIn } from "./find.js";
import { triesOfAssignment } from "./grades.js";
import { overseen } from "./oversight.js";

export interface ProblemProgress extends AssignedProblem {
  readonly tried: number;
  readonly solved: number;
  readonly stuck: number;
  /** The most common first. */
  readonly mistakes: Mistake[];
  /** Set if the reader may see drawings of its inputs. */
  readonly drawnBy?: ProblemSpec;
}

export interface Progress {
  readonly seat: Seat;
  readonly assignment: Assignment;
  readonly students: number;
  readonly notStarted: (Member & { readonly activated: boolean })[];
  /** Those who have tried most come first. */
  readonly stuck: (Impasse & { readonly student: Member; readonly problem: AssignedProblem })[];
  readonly problems: ProblemProgress[];
}

function failedATest({ verdict, excluded }: Try): boolean {
  return !excluded && verdict !== null && !["AC", "CE", "JE"].includes(verdict);
}

/** Even a test's name can tell what it holds, so a secret one goes by its group. */
function withoutSecretNames(programs: JudgedProgram[], { tests }: ProblemSpec): JudgedProgram[] {
  const names = new Map(
    tests.map((test) => [test.name, test.visibility === "sample" ? test.name : test.group]),
  );
  return programs.map((program) => ({
    ...program,
    failures: program.failures.map(({ test, verdict }) => ({ test: names.get(test) ?? "?", verdict })),
  }));
}

function mistakesOn(site: Site, account: Account, problem: MetProblem, ids: number[]): Mistake[] {
  const staff = isStaff(account);
  // A course's student may be site staff.
  const programs = judgedPrograms(site.db, [...overseen(site, account, ids)]).map((program) => ({
    ...program,
    byStudent: true,
  }));
  const evidenceOf = (id: number): Evidence => {
    const stored = storedExplanation(site.db, id);
    const evidence = evidenceIn(stored?.explanation);
    if (!stored || staff) return evidence;
    const shown = stored.fromTests ? {} : explanationFor(site, account, problem, id);
    return { ...evidence, counterexample: shown.counterexample };
  };
  const { spec } = fetchVersion(site, problem.versionId);
  return mistakesOf(staff ? programs : withoutSecretNames(programs, spec), evidenceOf);
}

/** Made from stored results: no program is run. */
export function assignmentProgress(site: Site, actor: Actor, courseSlug: string, slug: string): Progress {
  const seat = seatIn(site, actor, courseSlug, "assistant");
  const { account, course } = seat;
  const assignment = findAssignment(site, seat, slug);
  const { problems, rows } = triesOfAssignment(site, assignment, account);
  const stuck = rows.flatMap(({ student, tries }) =>
    problems.flatMap((problem, index) => {
      const impasse = impasseOf(tries[index] ?? [], assignment.tries);
      return impasse ? [{ ...impasse, student, problem }] : [];
    }),
  );
  const waiting = unactivatedIn(site.db, course.id);
  return {
    seat,
    assignment,
    students: rows.length,
    notStarted: rows
      .filter(({ tries }) => tries.flat().every(({ excluded }) => excluded))
      .map(({ student }) => ({ ...student, activated: !waiting.has(student.userId) })),
    stuck: stuck.sort((one, other) => other.tries - one.tries),
    problems: problems.map((problem, index) => {
      const work = rows.map(({ tries }) => (tries[index] ?? []).filter(({ excluded }) => !excluded));
      const failed = work.flatMap((tries) => tries.findLast(failedATest)?.id ?? []);
      const met = problemFor(site, account, problemById(site.db, problem.problemId));
      return {
        ...problem,
        tried: work.filter((tries) => tries.length > 0).length,
        solved: work.filter((tries) => tries.some(({ verdict }) => verdict === "AC")).length,
        stuck: stuck.filter((each) => each.problem === problem).length,
        mistakes: met ? mistakesOn(site, account, met, failed) : [],
        drawnBy: met && maySeeDrawings(account, met) ? fetchVersion(site, met.versionId).spec : undefined,
      };
    }),
  };
}
