import { setImmediate as breathe } from "node:timers/promises";
import type { StreamedFile } from "../../files/named.js";
import { distinctNames } from "../../files/names.js";
import { zipOf } from "../../files/zip.js";
import type { Actor } from "../../rules/accounts/access.js";
import type { Member } from "../../rules/courses/course.js";
import { Refusal } from "../../rules/refusal.js";
import { storedFilesOf, type Work } from "../../rules/submissions/work.js";
import { assignmentsOf } from "../../store/courses/assignments.js";
import { sourcesOn } from "../../store/courses/grades.js";
import { languageTableOf } from "../problems/install-packages.js";
import type { Site } from "../site.js";
import { findAssignment, seatIn } from "./find.js";
import type { BookAddress } from "./gradebook.js";
import { gradesOfAssignment } from "./grades.js";
import { onlyOverseen } from "./oversight.js";

/** Three such parts, of four bytes a character, fit in a file name. */
const LONGEST_PART = 20;
/** Of a whole course. The time that zipping takes grows with the square of this. */
const MOST_FILES = 30_000;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A file name on every system, in any script. */
function safeName(parts: readonly (string | null)[]): string {
  const words = [...new Set(parts)].map((part) =>
    [...(part ?? "").normalize("NFC").replace(/[^\p{L}\p{M}\p{Nd}_]+/gu, "-")]
      .slice(0, LONGEST_PART)
      .join("")
      .replace(/^-|-$/g, ""),
  );
  const name = words.filter(Boolean).join("_");
  return !name || WINDOWS_DEVICE.test(name) ? `_${name}` : name;
}

/** Each digest by what follows the submission's name: a lone file's extension, or else a name in a folder. */
function filesOf(work: Work, extensions: ReadonlyMap<string, string | undefined>): [string, string][] {
  if (work.kind === "program")
    return storedFilesOf(work).map(([name, digest]) => [
      name ? `/${name}` : (extensions.get(work.language) ?? ".txt"),
      digest,
    ]);
  const distinct = distinctNames();
  return work.answers.map(({ name, output }) => [`/${distinct(safeName([name]))}.out`, output]);
}

/** What each student handed in while an assignment was open to them, as STUDENT/ASSIGNMENT/PROBLEM/ID-counted.EXT. */
export async function sourcesZip(
  site: Site,
  actor: Actor,
  address: BookAddress,
  { countedOnly = false } = {},
): Promise<StreamedFile> {
  const seat = seatIn(site, actor, address.slug, "assistant");
  const only = address.assignment === undefined ? undefined : findAssignment(site, seat, address.assignment);
  const extensions = new Map((await languageTableOf(site)).map(({ id, extensions }) => [id, extensions[0]]));
  const distinct = distinctNames();
  const folders = new Map<number, string>();
  const folderOf = ({ userId, studentNumber, realName, username }: Member): string => {
    const folder = folders.get(userId) ?? distinct(safeName([studentNumber, realName, username]));
    folders.set(userId, folder);
    return folder;
  };
  const entries = [];
  for (const assignment of only ? [only] : assignmentsOf(site.db, seat.course.id)) {
    const { rows } = gradesOfAssignment(site, assignment, seat.account);
    const byStudent = new Map(rows.map((row) => [row.student.userId, row]));
    const sources = onlyOverseen(site, actor, sourcesOn(site.db, assignment), ({ id }) => id);
    for (const { id, userId, problemId, createdAt, work } of sources) {
      const row = byStudent.get(userId);
      const cell = row?.cells.find(({ problem }) => problem.problemId === problemId);
      if (!row || !cell || createdAt > row.deadlines.closesAt) continue;
      const counted = cell.submissionId === id;
      if (countedOnly && !counted) continue;
      const stem = `${folderOf(row.student)}/${assignment.slug}/${cell.problem.slug}/${id}${counted ? "-counted" : ""}`;
      for (const [ending, digest] of filesOf(work, extensions))
        entries.push({ name: stem + ending, path: site.blobs.path(digest) });
    }
    if (!only && entries.length > MOST_FILES)
      throw new Refusal("conflict", "grades.error.manySources", { most: MOST_FILES });
    await breathe();
  }
  if (entries.length === 0) throw new Refusal("conflict", "grades.error.noSources");
  const name = [seat.course.slug, only?.slug, "sources.zip"].filter(Boolean).join("-");
  return { name, stream: zipOf(entries) };
}
