import { extname } from "node:path";
import MarkdownIt from "markdown-it";
import type { AssignedProblem, Assignment, Member } from "../../../rules/courses/course.js";
import { worthComparing } from "../../../rules/courses/similarity.js";
import { LIMITS } from "../../../rules/limits.js";
import { type HandedAt, programsOn, starterCodeOf } from "../../../store/courses/similarity.js";
import { contentOf, problemById } from "../../../store/problems/problems.js";
import { languageTableOf } from "../../problems/install-packages.js";
import { startersOf } from "../../problems/starters.js";
import type { Site } from "../../site.js";
import type { Seat } from "../find.js";
import { gradesOfAssignment } from "../grades.js";
import { onlyOverseen } from "../oversight.js";
import type { ClassWork } from "./compare.js";

/** One problem of an assignment, and the member of staff who looks at it. */
export interface Subject {
  readonly seat: Seat;
  readonly assignment: Assignment;
  readonly problem: AssignedProblem;
}

export interface StudentProgram extends HandedAt {
  readonly student: Member;
  /** It is the one that the grade comes from. */
  readonly counts: boolean;
}

/** The programs handed in on time or late that this member of staff may read, a list for each student who has any. */
export function programsOfClass(site: Site, { seat, assignment, problem }: Subject): StudentProgram[][] {
  const all = programsOn(site.db, assignment, problem.problemId);
  const readable = onlyOverseen(site, seat.account, all, ({ submissionId }) => submissionId);
  const { rows } = gradesOfAssignment(site, assignment, seat.account);
  const students = new Map(
    rows.map((row) => [row.student.userId, { row, programs: [] as StudentProgram[] }]),
  );
  for (const program of readable) {
    const { row, programs } = students.get(program.userId) ?? {};
    if (!row || program.createdAt > row.deadlines.closesAt) continue;
    const counts = row.cells.some(({ submissionId }) => submissionId === program.submissionId);
    programs?.push({ ...program, student: row.student, counts });
  }
  return [...students.values()].map(({ programs }) => programs).filter(({ length }) => length > 0);
}

/** The statement's blocks of code, and those of its attachments that are sources. */
async function codeOfProblem(
  site: Site,
  problemId: number,
  extensions: readonly string[],
): Promise<string[]> {
  const { statement, attachments = {} } = contentOf(site.db, problemId);
  const blocks = Object.values(statement.markdown)
    .flatMap((text) => new MarkdownIt().disable("inline").parse(text, {}))
    .filter(({ type }) => type === "fence" || type === "code_block");
  const sources = Object.entries(attachments)
    .filter(([name]) => extensions.includes(extname(name).toLowerCase()))
    .map(async ([, digest]) => (await site.blobs.preview(digest, LIMITS.sourceBytes)).text);
  return [...blocks.map(({ content }) => content), ...(await Promise.all(sources))];
}

export async function classWorkOf(
  site: Site,
  { assignment, problem }: Subject,
  students: readonly StudentProgram[][],
): Promise<ClassWork> {
  const programs = students
    .flatMap((own) => worthComparing(own, own.find(({ counts }) => counts)?.submissionId, students.length))
    .map(({ student, counts, createdAt, ...handed }) => handed);
  const { languages } = (await site.runner()).status;
  const dialects = [...new Set(programs.map(({ language }) => language))].map((id) => {
    // A language may have been turned off since.
    const { extensions = [], starter = "" } = languages.find((language) => language.id === id) ?? {};
    return [id, { names: [id, ...extensions], starter }] as const;
  });
  const used = (await languageTableOf(site)).filter(({ id }) =>
    programs.some(({ language }) => language === id),
  );
  const starters = await startersOf(site, problemById(site.db, problem.problemId), used);
  const given = [
    ...starters.flatMap(({ files }) => files.map(({ text }) => text)),
    starterCodeOf(site.db, assignment.id, problem.problemId),
    ...(await codeOfProblem(
      site,
      problem.problemId,
      languages.flatMap(({ extensions }) => extensions),
    )),
  ];
  return { programs, dialects: Object.fromEntries(dialects), given };
}
