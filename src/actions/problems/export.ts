import type { StreamedFile } from "../../files/named.js";
import { type Actor, demand } from "../../rules/accounts/access.js";
import type { Message } from "../../rules/message.js";
import type { ExportFormat } from "../../rules/problems/exports.js";
import type { Site } from "../site.js";
import { findProblem } from "./problems.js";
import { type WholeProblem, wholeOf } from "./versions.js";

export function currentProblem(site: Site, actor: Actor, slug: string): WholeProblem {
  demand(actor, "instructor");
  return wholeOf(site, findProblem(site, actor, slug));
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
