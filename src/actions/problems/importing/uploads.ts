import { dirname } from "node:path";
import { type Actor, demand } from "../../../rules/accounts/access.js";
import type { ImportProgress, ImportReport, ImportResult } from "../../../rules/problems/imports.js";
import type { Site } from "../../site.js";
import { Task } from "../../tasks.js";
import { removeFolder } from "./desk.js";
import { type ImportRequest, importProblems } from "./import.js";

/** A file that arrived over HTTP, alone in a folder of the import desk. */
export interface Upload {
  readonly path: string;
  readonly fileName: string;
}

type Choices = Pick<
  ImportRequest,
  "slug" | "replace" | "publish" | "draft" | "course" | "signal" | "onProgress" | "onResult"
>;

/** An import that was started from the page. */
export class ImportTask extends Task<ImportReport, Pick<Upload, "fileName">> {
  progress?: ImportProgress;
  /** So far. They stand even if the import then fails. */
  readonly results: ImportResult[] = [];
}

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
  const task = new ImportTask(site, actor.id, { fileName: upload.fileName });
  const work = importUpload(site, actor, upload, {
    ...choices,
    signal: task.signal,
    onProgress(progress): void {
      task.progress = progress;
      task.changed();
    },
    onResult(result): void {
      task.results.push(result);
      task.changed();
    },
  });
  await site.tasks.startAndWait(task, work, PATIENCE_MS);
  return task.id;
}
