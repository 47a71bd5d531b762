import { basename } from "node:path";
import type { Preview } from "../../blobs/blobs.js";
import type { FileOnDisk, StreamedFile } from "../../files/named.js";
import { zipOf } from "../../files/zip.js";
import { codeIn } from "../../judge/sources.js";
import { type Actor, isStaff } from "../../rules/accounts/access.js";
import { shownFile } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { ListedCode } from "../../rules/submissions/code-files.js";
import { isOpen } from "../../rules/submissions/disclosure.js";
import { answersOf, type ProgramWork, storedFilesOf } from "../../rules/submissions/work.js";
import { latestResult, type Submission } from "../../store/submissions/submissions.js";
import { restoreInputs } from "../problems/input-origins.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { type FoundSubmission, findSubmission } from "./submissions.js";

const PREVIEW_BYTES = 2048;

export const SENT_FILES = ["input", "output"] as const;
type SentFile = (typeof SENT_FILES)[number];

/** An output that was sent, or the input that it answered. */
export async function sentFile(
  site: Site,
  actor: Actor,
  id: number,
  name: string,
  file: SentFile,
): Promise<FileOnDisk> {
  const submission = findSubmission(site, actor, id);
  const answer = answersOf(submission.work).find((sent) => sent.name === name);
  if (!answer) throw new Refusal("not_found", "attempt.noSuchInput", { name });
  if (file === "input") await restoreInputs(site, submission, name);
  return { name: `${name}.${file === "input" ? "in" : "out"}`, path: site.blobs.path(answer[file]) };
}

function programOf({ work }: Submission): ProgramWork {
  if (work.kind !== "program") throw new Refusal("not_found", "review.error.notProgram");
  return work;
}

/** The file of that name, or else the main one. */
export async function sourceFile(
  site: Site,
  submission: FoundSubmission,
  wanted?: string,
): Promise<{ name: string; path: string; language: string; extension: string }> {
  const work = programOf(submission);
  const language = (await site.runner()).status.languages.find((known) => known.id === work.language);
  const extension = language?.extensions[0] ?? ".txt";
  const files = storedFilesOf(work, `${submission.problem.slug}-${submission.id}${extension}`);
  const file = files.find(([name]) => !wanted || name === wanted);
  if (!file) throw new Refusal("not_found", "code.noSuchFile", { name: wanted ?? "" });
  return {
    name: basename(file[0]),
    path: site.blobs.path(file[1]),
    language: language?.name ?? work.language,
    extension,
  };
}

export async function sourceZip(site: Site, submission: FoundSubmission): Promise<StreamedFile> {
  const files = storedFilesOf(programOf(submission), (await sourceFile(site, submission)).name);
  return {
    name: `${submission.problem.slug}-${submission.id}.zip`,
    stream: zipOf(files.map(([name, digest]) => ({ name, path: site.blobs.path(digest) }))),
  };
}

/** For someone who may see the submission. */
export async function codeOf(site: Site, submission: Submission): Promise<ListedCode[]> {
  return codeIn(site.blobs, programOf(submission));
}

/** The start of the input of one of a submission's tests, unless the actor may not see it. */
export async function previewTestInput(
  site: Site,
  actor: Actor,
  id: number,
  name: string,
): Promise<Preview | undefined> {
  const submission = findSubmission(site, actor, id);
  const { work, problem } = submission;
  const latest = latestResult(site.db, id);
  const { spec } = fetchVersion(site, latest?.versionId ?? problem.versionId);
  const verdict = latest?.result.tests.find((test) => test.name === name)?.verdict;
  const open = spec.tests.flatMap((test) =>
    isOpen(test, verdict) ? { ...test, input: shownFile(test, "input") } : [],
  );
  const ofProgram = isStaff(actor) ? spec.tests : open;
  const visible = work.kind === "answers" ? work.answers : ofProgram;
  const test = visible.find((candidate) => candidate.name === name);
  if (test) await restoreInputs(site, submission, name);
  return test && site.blobs.preview(test.input, PREVIEW_BYTES);
}
