import type { ShownSubmission } from "../../resources/submission-json.js";
import { type Actor, demand, isStaff } from "../../rules/accounts/access.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import { promisesHelp } from "../../rules/judging/help.js";
import { settledTests } from "../../rules/judging/programs.js";
import { byGroup } from "../../rules/judging/scoring.js";
import { message } from "../../rules/message.js";
import type { Group, ProblemSpec } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { forStudent, samplesOnly, testsForStudent } from "../../rules/submissions/disclosure.js";
import { unitResultForAuthor, unitTestsFor } from "../../rules/submissions/unit-results.js";
import { contestById, problemsOfContest } from "../../store/contests/contests.js";
import { participantById } from "../../store/contests/participants.js";
import { ownersOf } from "../../store/contests/withholding.js";
import { awaitsExplanation, jobStatus } from "../../store/judging/jobs.js";
import { problemById } from "../../store/problems/problems.js";
import { closeAttempt } from "../../store/submissions/attempts.js";
import { refreshBestScore } from "../../store/submissions/best-scores.js";
import {
  latestResult,
  resultHistory,
  type Submission,
  setVoided,
  submissionById,
} from "../../store/submissions/submissions.js";
import { nameFor } from "../accounts/privacy/names.js";
import { submissionChanged } from "../contests/changed.js";
import { mayOversee } from "../courses/oversight.js";
import { explanationFor } from "../judging/explaining.js";
import { audit } from "../operations/audit.js";
import { placeInQueue } from "../operations/place.js";
import { type MetProblem, problemFor } from "../problems/problem-for.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { specSeenBy } from "./deadline.js";
import { type FailedInput, failingInputsOf } from "./failing-inputs.js";
import { glimpseOf } from "./hidden-results.js";

/** Where a submission was made. */
interface ContestPlace {
  readonly slug: string;
  readonly title: string;
  /** Its format hides results while it runs, so a wrong answer replaced no input. */
  readonly blind: boolean;
  /** Absent once the problem has been taken out of the contest. */
  readonly label?: string;
}

/** A submission that the actor may read. Only `findSubmission` gives one. */
export interface FoundSubmission extends Submission {
  readonly problem: MetProblem;
}

export interface SubmissionView extends FoundSubmission, Omit<ShownSubmission, keyof FoundSubmission> {
  readonly contest?: ContestPlace;
  /** Each group of the version that it is judged on, and how many tests it has. */
  readonly groups: readonly (Group & { readonly size: number })[];
  readonly history: ReturnType<typeof resultHistory>;
  readonly downloads: readonly FailedInput[];
}

function isOwner(site: Site, actor: Actor, id: number): boolean {
  return actor !== undefined && ownersOf(site.db, id).includes(actor.id);
}

/** One that the actor neither owns nor oversees is refused exactly as a missing one is. */
export function findSubmission(site: Site, actor: Actor, id: number): FoundSubmission {
  demand(actor, "student");
  const submission = submissionById(site.db, id);
  if (submission && (isOwner(site, actor, id) || mayOversee(site, actor, submission))) {
    const problem = problemFor(site, actor, problemById(site.db, submission.problemId));
    if (problem) return { ...submission, problem, username: nameFor(site, actor, submission.username) };
  }
  throw new Refusal("not_found", "result.notFound");
}

function contestPlaceOf({ db }: Site, { participantId, problemId }: Submission): ContestPlace | undefined {
  if (participantId === null) return undefined;
  const { id, slug, title, scoring } = contestById(db, participantById(db, participantId).contestId);
  return {
    slug,
    title,
    blind: FORMATS[scoring].hidesResults,
    label: problemsOfContest(db, id).find((each) => each.problemId === problemId)?.label,
  };
}

function sizedGroups(spec: ProblemSpec): SubmissionView["groups"] {
  const testsOf = byGroup(spec.tests);
  return spec.groups.map((group) => ({ ...group, size: testsOf(group.name).length }));
}

function isHiddenFrom(site: Site, actor: Actor, { id, withheldFrom }: Submission): boolean {
  return !isStaff(actor) && withheldFrom !== null && (withheldFrom === "owner" || !isOwner(site, actor, id));
}

/** A hidden result has none: its place moves when its owner's last job ends, which tells how that one went. */
function placeFor(site: Site, actor: Actor, submission: Submission): number | undefined {
  const waits = jobStatus(site.db, submission.id, site.now()) === "queued";
  return waits && !isHiddenFrom(site, actor, submission) ? placeInQueue(site, submission.id) : undefined;
}

export function placeOfSubmission(site: Site, actor: Actor, id: number): number | undefined {
  return placeFor(site, actor, findSubmission(site, actor, id));
}

export function viewSubmission(site: Site, actor: Actor, id: number): SubmissionView {
  const submission = findSubmission(site, actor, id);
  const stored = latestResult(site.db, id);
  const { number, spec: judgedBy } = fetchVersion(site, stored?.versionId ?? submission.problem.versionId);
  const staff = isStaff(actor);
  // An assistant sees what the student does.
  const student = actor && isOwner(site, actor, id) ? actor : { id: submission.userId };
  const spec = staff ? judgedBy : specSeenBy(site, student, submission.problemId, judgedBy);
  const hidden = isHiddenFrom(site, actor, submission);
  const hiddenFromAssistant = hidden && !isOwner(site, actor, id);
  const facts = {
    ...submission,
    contest: contestPlaceOf(site, submission),
    history: hidden ? [] : resultHistory(site.db, id),
    explanation:
      hiddenFromAssistant || spec.unitTests ? {} : explanationFor(site, actor, submission.problem, id),
  };
  if (hidden && stored?.result.verdict !== "CE") {
    const groups = sizedGroups(samplesOnly(spec));
    return { ...facts, ...glimpseOf(site, id), groups, withheld: true, explaining: false, downloads: [] };
  }
  const result =
    stored &&
    (staff
      ? unitResultForAuthor(stored.result, spec)
      : forStudent(stored.result, submission.work, spec, submission.problem.hidesMistakes));
  const running = stored ? [] : settledTests(spec, site.progress.get(id) ?? []);
  return {
    ...facts,
    withheld: false,
    status: jobStatus(site.db, id, site.now()) ?? "done",
    place: placeFor(site, actor, submission),
    judged: result && { result, version: number },
    groups: sizedGroups(spec),
    tests: result?.tests ?? (staff ? unitTestsFor(running, spec, "author") : testsForStudent(running, spec)),
    downloads: failingInputsOf(site, actor, submission, stored, facts.explanation),
    explaining:
      !spec.unitTests &&
      awaitsExplanation(site.db, id) &&
      (staff || promisesHelp(submission.problem.help, stored?.result)),
  };
}

/** A voided submission stays visible but counts for nothing. */
export function voidSubmission(site: Site, actor: Actor, id: number, voided: boolean): void {
  demand(actor, "instructor");
  site.db.transaction(() => {
    const { userId, username, problem, attemptId, voided: before } = findSubmission(site, actor, id);
    // Site staff who are students of a course would win back their own tries.
    if (!mayOversee(site, actor, { id })) throw new Refusal("forbidden", "course.staffOnly");
    if (before === voided) return;
    setVoided(site.db, id, voided);
    // The groups that it won would otherwise be scored again with the attempt's next answers.
    if (voided && attemptId !== null) closeAttempt(site.db, attemptId);
    refreshBestScore(site.db, userId, problem.id);
    const key = voided ? "result.audit.voided" : "result.audit.restored";
    audit(site, actor, message(key, { id, username, slug: problem.slug }));
  });
  submissionChanged(site, id);
}
