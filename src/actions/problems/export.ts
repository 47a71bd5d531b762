import type { StreamedFile } from "../../files/named.js";
import { type Actor, demand } from "../../rules/accounts/access.js";
import type { Message } from "../../rules/message.js";
import type { ExportFormat } from "../../rules/problems/exports.js";
import type { BuiltProblem } from "../../rules/problems/problem.js";
import { contentOf, identityOf, materialsOf } from "../../store/problems/problems.js";
import type { Site } from "../site.js";
import { findProblem } from "./problems.js";
import { fetchVersion } from "./versions.js";

/** The current version, so with its instructors' tests. */
export function currentProblem(site: Site, actor: Actor, slug: string): BuiltProblem & { identity: string } {
  demand(actor, "instructor");
  const { id, versionId, difficulty } = findProblem(site, actor, slug);
  const { spec } = fetchVersion(site, versionId);
  return {
    spec,
    content: { ...contentOf(site.db, id), difficulty: difficulty ?? undefined },
    materials: materialsOf(site.db, id),
    identity: identityOf(site.db, id),
  };
}

export async function exportProblem(
  site: Site,
  actor: Actor,
  slug: string,
  format: ExportFormat,
): Promise<StreamedFile> {
  const built = currentProblem(site, actor, slug);
  const { archiveOf } = await import("../../packages/export/archive.js");
  return archiveOf(slug, built, site.blobs, format);
}

export async function warningsOfExport(
  site: Site,
  actor: Actor,
  slug: string,
  format: ExportFormat,
): Promise<Message[]> {
  const built = currentProblem(site, actor, slug);
  const { exportWarnings } = await import("../../packages/export/warnings.js");
  return exportWarnings(built, format);
}
