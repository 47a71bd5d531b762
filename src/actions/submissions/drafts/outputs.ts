import type { Account } from "../../../rules/accounts/access.js";
import { OUTPUT_DRAFT } from "../../../rules/submissions/drafts.js";
import type { Site } from "../../site.js";
import { ownAttempt } from "../attempts.js";
import { deleteDrafts } from "./save.js";

/** The draft's name for each open input. It has the round, so an output never appears beside an input that replaced its own. */
export function outputDraftNames(site: Site, account: Account, attemptId: number): Map<string, string> {
  const open = ownAttempt(site, account, attemptId).attempt.inputs.filter(({ right }) => !right);
  return new Map(open.map(({ name, round }) => [name, `${OUTPUT_DRAFT}${attemptId}:${round}:${name}`]));
}

/** An output that was sent is in its submission, and must not be sent again by oversight. */
export function forgetSentOutputs(
  site: Site,
  account: Account,
  slug: string,
  attemptId: number,
  sent: readonly string[],
): void {
  const unsent = outputDraftNames(site, account, attemptId);
  for (const name of sent) unsent.delete(name);
  const kept = new Set(unsent.values());
  deleteDrafts(
    site,
    account,
    slug,
    (name) => name.startsWith(`${OUTPUT_DRAFT}${attemptId}:`) && !kept.has(name),
  );
}
