import { type Actor, demand } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import { type ImportReport, type ImportResult, importedSlugs } from "../../../rules/problems/imports.js";
import { Refusal } from "../../../rules/refusal.js";
import { problemBySlug } from "../../../store/problems/problems.js";
import type { Site } from "../../site.js";
import { changeProblemSettings } from "../settings.js";
import { awaitStudies, prospectOf } from "../study/prospect.js";

/** A report is read long after its import, so it gives each problem's state as it is. */
export function withPresentStates(site: Site, results: readonly ImportResult[]): ImportResult[] {
  return results.map((result) => {
    if (result.outcome === "refused") return result;
    const problem = problemBySlug(site.db, result.slug);
    return problem
      ? { ...result, draft: problem.hidden, prospect: prospectOf(site, problem) }
      : { ...result, held: true };
  });
}

/** For a report that is given only once. It waits so long at most for the patterns to be learned. */
export async function onceStudied(site: Site, report: ImportReport, ms: number): Promise<ImportReport> {
  const ids = importedSlugs(report).flatMap((slug) => problemBySlug(site.db, slug)?.id ?? []);
  await awaitStudies(site, ids, ms);
  return { ...report, results: withPresentStates(site, report.results) };
}

/** Publishes each that can be, and says what became of them. */
export async function publishImported(
  site: Site,
  actor: Actor,
  slugs: readonly string[],
): Promise<Message[]> {
  demand(actor, "instructor");
  const refusals: Message[] = [];
  for (const slug of slugs) {
    try {
      await changeProblemSettings(site, actor, slug, { hidden: false });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The report has no box to tick, so only the cause is passed on.
      const { consequences, finding } = error.reason.values ?? {};
      refusals.push(
        message("import.publish.refused", { slug, reason: consequences ?? finding ?? error.reason }),
      );
    }
  }
  const count = slugs.length - refusals.length;
  return [...(count > 0 ? [message("import.publish.done", { count })] : []), ...refusals];
}
