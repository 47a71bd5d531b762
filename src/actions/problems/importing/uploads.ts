import { randomUUID } from "node:crypto";
import { dirname } from "node:path";
import { type Actor, demand } from "../../../rules/accounts/access.js";
import type { ImportReport } from "../../../rules/problems/imports.js";
import type { Site } from "../../site.js";
import { type ImportTask, removeFolder } from "./desk.js";
import { type ImportRequest, importProblems, reasonOf } from "./import.js";

/** A file that arrived over HTTP, alone in a folder of the import desk. */
export interface Upload {
  readonly path: string;
  readonly fileName: string;
}

type Choices = Pick<
  ImportRequest,
  "slug" | "replace" | "publish" | "draft" | "course" | "onProgress" | "onResult"
>;

/** How long a browser may wait for its answer before it is shown progress instead. */
const PATIENCE_MS = 1500;

export function discardUpload({ path }: Upload): Promise<void> {
  return removeFolder(dirname(path));
}

/** Deletes the upload afterwards. */
export async function importUpload(
  site: Site,
  actor: Actor,
  upload: Upload,
  choices: Choices,
): Promise<ImportReport> {
  try {
    return await importProblems(site, actor, { ...choices, ...upload, trustCode: false });
  } finally {
    await discardUpload(upload);
  }
}

/** Starts importing, and soon gives the id to follow it by. An early refusal is thrown. */
export async function startImport(
  site: Site,
  actor: Actor,
  upload: Upload,
  choices: Choices,
): Promise<string> {
  demand(actor, "instructor");
  const id = randomUUID();
  let task: ImportTask = { ownerId: actor.id, fileName: upload.fileName };
  const update = (news: Partial<ImportTask>): void => {
    task = { ...task, ...news };
    site.imports.tasks.set(id, task);
    site.events.publish(`task:${id}`);
  };
  update({});
  const work = importUpload(site, actor, upload, {
    ...choices,
    onProgress: (progress) => update({ progress }),
    onResult: (result) => update({ results: [...(task.results ?? []), result] }),
  }).then((report) => update({ ...report, finished: true }));
  try {
    await Promise.race([work, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS).unref())]);
  } catch (error) {
    site.imports.tasks.delete(id);
    throw error;
  }
  work.catch((error: unknown) => update({ failure: reasonOf(site, error), finished: true }));
  return id;
}

/** The actor's imports, newest first. They live in memory, so an old one may be gone. */
export function importTasksOf(site: Site, actor: Actor): (ImportTask & { id: string })[] {
  demand(actor, "instructor");
  return [...site.imports.tasks.entries()]
    .filter(([, task]) => task.ownerId === actor.id)
    .map(([id, task]) => ({ ...task, id }));
}
