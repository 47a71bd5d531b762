import type { StreamedFile } from "../../../files/named.js";
import { zipOf } from "../../../files/zip.js";
import type { Say } from "../../../resources/catalogue.js";
import { resultJson } from "../../../resources/result-json.js";
import { type Actor, demand } from "../../../rules/accounts/access.js";
import { message } from "../../../rules/message.js";
import { placeOf } from "../../../rules/submissions/code-files.js";
import { forStudent } from "../../../rules/submissions/disclosure.js";
import { answersOf, storedFilesOf } from "../../../rules/submissions/work.js";
import { coursesSentFor, recordsOf, submissionIdsOf } from "../../../store/accounts/privacy/records.js";
import { assignmentsOf } from "../../../store/courses/assignments.js";
import { present } from "../../../store/database.js";
import { problemById } from "../../../store/problems/problems.js";
import {
  latestResult,
  resultHistory,
  type Submission,
  submissionById,
} from "../../../store/submissions/submissions.js";
import { gradesOfStudent } from "../../courses/grades.js";
import { audit } from "../../operations/audit.js";
import { languageTableOf } from "../../problems/install-packages.js";
import { fetchVersion } from "../../problems/versions.js";
import type { Site } from "../../site.js";
import { codeOf } from "../../submissions/files.js";
import { auditAbout, findPerson, type Person } from "./person.js";

type Entry = Parameters<typeof zipOf>[0][number];

function jsonFile(name: string, data: unknown): Entry {
  const withDates = (key: string, value: unknown): unknown =>
    key.endsWith("At") && typeof value === "number" ? new Date(value).toISOString() : value;
  return { name: `${name}.json`, content: `${JSON.stringify(data, withDates, 2)}\n` };
}

/** The zip goes to the student, so it tells no more of secret tests or a withheld result than their own page would. */
function submissionFiles(site: Site, submission: Submission, extension: string, say: Say): Entry[] {
  const { id, work, createdAt, voided } = submission;
  const withheld = submission.withheldFrom === "owner";
  const stored = withheld ? undefined : latestResult(site.db, id);
  const result = stored && forStudent(stored.result, work, fetchVersion(site, stored.versionId).spec);
  const folder = `submissions/${id}`;
  return [
    jsonFile(`${folder}/submission`, {
      id,
      problem: problemById(site.db, submission.problemId).slug,
      sentFor: coursesSentFor(site.db, id),
      language: work.kind === "program" ? work.language : null,
      createdAt,
      voided,
      withheld,
      result: result ? resultJson(result, say) : null,
      history: withheld
        ? []
        : resultHistory(site.db, id).map(({ verdict, score, createdAt }) => ({ verdict, score, createdAt })),
    }),
    ...(work.kind === "program"
      ? storedFilesOf(work).map(([name, digest]) => ({
          name: `${folder}/source${name ? `/${name}` : extension}`,
          path: site.blobs.path(digest),
        }))
      : []),
    ...answersOf(work).map(({ name, output }) => ({
      name: `${folder}/${name}.out`,
      path: site.blobs.path(output),
    })),
  ];
}

/** A stored line counts on through all the files of a program. */
async function withPlaces(site: Site, comments: readonly Record<string, unknown>[] = []): Promise<object[]> {
  const placed = [];
  for (const comment of comments) {
    const code = await codeOf(site, present(submissionById(site.db, Number(comment.submission))));
    placed.push({ ...comment, ...placeOf(code, Number(comment.line)) });
  }
  return placed;
}

function gradesOf(site: Site, { user, enrolments }: Person): object[] {
  return enrolments
    .filter(({ role }) => role === "student")
    .flatMap(({ courseId, course }) =>
      assignmentsOf(site.db, courseId)
        .filter(({ opensAt }) => opensAt <= site.now())
        .map((assignment) => {
          const { deadlines, points, maxPoints, cells } = gradesOfStudent(site, assignment, user.id);
          const problems = cells.map(({ problem, points }) => ({
            problem: problem.slug,
            points,
            maxPoints: problem.weight,
          }));
          return { course, assignment: assignment.slug, dueAt: deadlines.dueAt, points, maxPoints, problems };
        }),
    );
}

export async function exportPerson(site: Site, actor: Actor, name: string, say: Say): Promise<StreamedFile> {
  demand(actor, "admin");
  const extensions = new Map((await languageTableOf(site)).map(({ id, extensions }) => [id, extensions[0]]));
  const person = findPerson(site, actor, name);
  const { user, presence, enrolments } = person;

  const { username, role, disabled, createdAt } = user;
  const records = recordsOf(site.db, user.id);
  const documents = {
    account: {
      username,
      nickname: presence.nickname,
      unlisted: presence.unlisted,
      role,
      disabled,
      createdAt,
    },
    enrolments: enrolments.map(({ courseId: _, ...enrolment }) => enrolment),
    grades: gradesOf(site, person),
    ...records,
    comments: await withPlaces(site, records.comments),
    audit: auditAbout(site, person).map(({ action, createdAt }) => ({ action: say(action), createdAt })),
  };
  const work = submissionIdsOf(site.db, user.id).flatMap((id) => {
    const submission = present(submissionById(site.db, id));
    const extension = submission.work.kind === "program" && extensions.get(submission.work.language);
    return submissionFiles(site, submission, extension || ".txt", say);
  });
  audit(site, actor, message("privacy.audit.exported", { username }));
  return {
    name: `${username}.zip`,
    stream: zipOf([...Object.entries(documents).map(([file, data]) => jsonFile(file, data)), ...work]),
  };
}
