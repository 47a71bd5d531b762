import { type Actor, demand } from "../../../rules/accounts/access.js";
import type { Locale } from "../../../rules/message.js";
import type { ProblemFilter } from "../../../rules/problems/library.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Site } from "../../site.js";
import { listProblems } from "../problems.js";

/** Takes exactly one of the two, so that forgetting both never means every problem. */
export function chosenSlugs(
  site: Site,
  actor: Actor,
  { slugs, filter }: { readonly slugs?: readonly string[]; readonly filter?: ProblemFilter },
  locale?: Locale,
): readonly string[] {
  demand(actor, "instructor");
  if (Boolean(slugs) === Boolean(filter)) throw new Refusal("invalid", "batch.error.selection");
  return slugs ?? listProblems(site, actor, filter, locale).map(({ slug }) => slug);
}
