import { isDeepStrictEqual } from "node:util";
import { areStored, type StudyOptions } from "../../../packages/study/solver.js";
import { studyProblem, withStudy } from "../../../packages/study/study.js";
import type { BuiltProblem } from "../../../rules/problems/problem.js";
import { isStudied, type Study } from "../../../rules/problems/study.js";
import { Refusal } from "../../../rules/refusal.js";
import { contentOf, materialsOf, problemById, problemExists } from "../../../store/problems/problems.js";
import { deleteStudies, saveStudy, studyOf } from "../../../store/problems/studies.js";
import type { Site } from "../../site.js";
import { Task } from "../../tasks.js";
import { fetchVersion } from "../versions.js";

/** It is about a version's id. */
class StudyTask extends Task<Study | undefined, number> {}

const NOTHING: Study = { jurors: [] };

function builtAt(site: Site, problemId: number, versionId: number): BuiltProblem {
  const { db } = site;
  // A draft can be deleted while it is studied.
  if (!problemExists(db, problemId)) throw new Refusal("not_found", "site.error.notFound");
  const { spec } = fetchVersion(site, versionId);
  return { spec, content: contentOf(db, problemId), materials: materialsOf(db, problemId) };
}

/** Nothing while it is yet to be made. */
export function knownStudy(site: Site, versionId: number): Study | undefined {
  if (!isStudied(fetchVersion(site, versionId).spec)) return NOTHING;
  const study = studyOf(site.db, versionId);
  // A solution that was joined to a problem's own code is a file that nothing else names.
  return study && areStored([study.reference?.program, ...study.jurors], site) ? study : undefined;
}

/** Gives nothing if the problem's solutions or statement changed meanwhile. */
async function makeStudy(
  site: Site,
  problemId: number,
  versionId: number,
  options: StudyOptions,
): Promise<Study | undefined> {
  const built = builtAt(site, problemId, versionId);
  const study = await studyProblem(built, site.pool, options).catch((error: unknown): Study => {
    options.signal?.throwIfAborted();
    site.log.error({ err: error, problem: problemId }, "studying a problem failed");
    return { ...NOTHING, provisional: true };
  });
  options.signal?.throwIfAborted();
  const isSaved = site.db.transaction(() => {
    if (!isDeepStrictEqual(built, builtAt(site, problemId, versionId))) return false;
    saveStudy(site.db, versionId, study);
    return true;
  });
  site.events.publish(`study:${problemId}`, "studies");
  // The first student then waits for no build of the problem's own programs.
  if (isSaved && site.judges > 0 && study.described?.generators.length)
    await site.pool.prepareForSearch(withStudy(built.spec, study));
  return isSaved ? study : undefined;
}

/** The study of a version, by default the current one. It is made at once if need be, and callers share the work. */
export async function studied(
  site: Site,
  problemId: number,
  versionId = problemById(site.db, problemId).versionId,
  { unhurried }: Pick<StudyOptions, "unhurried"> = {},
): Promise<Study> {
  for (;;) {
    const known = knownStudy(site, versionId);
    if (known) return known;
    let task = site.tasks
      .all(StudyTask)
      .find(({ about, status }) => about === versionId && status === "running");
    if (!task) {
      task = new StudyTask(site, undefined, versionId, `study-${versionId}`);
      site.tasks.start(task, makeStudy(site, problemId, versionId, { unhurried, signal: task.signal }));
    }
    await task.ended;
    if (task.result) return task.result;
    if (task.status !== "done")
      throw new Refusal("unavailable", task.failure?.key ?? "study.stopped", task.failure?.values);
  }
}

/** Drops what was found out about a problem. A server then studies it again. */
export function forgetStudy(site: Site, problemId: number): void {
  deleteStudies(site.db, problemId);
  site.events.publish("problems", `study:${problemId}`);
}
