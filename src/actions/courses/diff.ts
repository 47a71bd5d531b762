import type { Actor } from "../../rules/accounts/access.js";
import { isWithheld } from "../../rules/contests/withholding.js";
import { type Diff, diffOfFiles } from "../../rules/courses/diff.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import { Refusal } from "../../rules/refusal.js";
import type { ListedCode } from "../../rules/submissions/code-files.js";
import { type ProgramRecord, programsSent } from "../../store/courses/programs.js";
import type { Submission } from "../../store/submissions/submissions.js";
import type { Site } from "../site.js";
import { codeOf } from "../submissions/files.js";
import { type FoundSubmission, findSubmission } from "../submissions/submissions.js";
import { overseen } from "./oversight.js";

/** A program, with as much of its result as the reader may know. */
export interface ComparedProgram {
  readonly id: number;
  readonly createdAt: number;
  readonly verdict: Verdict | null;
  readonly score: number | null;
  readonly partial: boolean;
  readonly withheld: boolean;
  readonly voided: boolean;
}

export interface ProgramDiff {
  readonly submission: FoundSubmission;
  /** The other programs that it can be compared with, the newest first. */
  readonly others: ComparedProgram[];
  /** Absent for a first program, unless another was named. `before` is always the older. */
  readonly changes?: Diff & Record<"before" | "after", ComparedProgram & { readonly files: ListedCode[] }>;
}

function draftOf(actor: Actor, userId: number, { withheldFrom, ...program }: ProgramRecord): ComparedProgram {
  const known = !isWithheld(actor, { userId, withheldFrom, verdict: program.verdict });
  return {
    ...program,
    ...(!known && { verdict: null, score: null }),
    partial: known && program.partial === 1,
    withheld: !known,
    voided: program.voided === 1,
  };
}

/** A teammate, who may read a submission, may not read the rest of its sender's work. */
function draftsBeside(site: Site, actor: Actor, submission: Submission): ComparedProgram[] {
  const own = submission.userId === actor?.id;
  const programs = programsSent(site.db, submission);
  const ids = programs.map(({ id }) => id);
  const readable = own ? new Set(ids) : overseen(site, actor, ids).add(submission.id);
  return programs
    .filter(({ id }) => readable.has(id))
    .map((program) => draftOf(actor, submission.userId, program));
}

export function hasOtherPrograms(site: Site, actor: Actor, submission: FoundSubmission): boolean {
  return draftsBeside(site, actor, submission).length > 1;
}

/** By default against the program before it. */
export async function compareSubmissions(
  site: Site,
  actor: Actor,
  id: number,
  againstId?: number,
): Promise<ProgramDiff> {
  const submission = findSubmission(site, actor, id);
  const drafts = draftsBeside(site, actor, submission);
  const draft = drafts.find((each) => each.id === id);
  if (!draft) throw new Refusal("not_found", "review.error.notProgram");
  const others = drafts.filter((each) => each !== draft);
  const other = others.find((each) => (againstId === undefined ? each.id < id : each.id === againstId));
  if (!other && againstId !== undefined) throw new Refusal("not_found", "review.error.notComparable");
  if (!other) return { submission, others };
  const withSource = async (each: ComparedProgram): Promise<ComparedProgram & { files: ListedCode[] }> => ({
    ...each,
    files: await codeOf(site, findSubmission(site, actor, each.id)),
  });
  const before = await withSource(other.id < id ? other : draft);
  const after = await withSource(other.id < id ? draft : other);
  const diff = await diffOfFiles(before.files, after.files);
  return { submission, others, changes: { ...diff, before, after } };
}
