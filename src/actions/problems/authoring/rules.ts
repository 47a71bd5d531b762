import { isDeepStrictEqual } from "node:util";
import { ownBreaches } from "../../../packages/own-breaches.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { counted, type Message, message } from "../../../rules/message.js";
import { authorProgramsOf } from "../../../rules/problems/authoring/programs.js";
import { type RuleSettings, rulesOf, storedRules } from "../../../rules/problems/authoring/rules.js";
import { mapTests, type VersionSources } from "../../../rules/problems/authoring/sources.js";
import { termsOf } from "../../../rules/problems/jury.js";
import type { Digest, ProblemSpec } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import { offeredLibraries } from "../../judging/libraries.js";
import { type Based, demandRevision } from "../../revisions.js";
import type { Site } from "../../site.js";
import { solveAgain } from "./answers.js";
import { demandSameVersion, type EditedProblem, editableDraft, saveDraft } from "./draft.js";

const AS_WRITTEN = { caseSensitive: true, lines: "trimmed" } as const;

/** What the solver now writes differently, by input. An answer that it did not write before is left alone. */
async function rewrittenAnswers(
  site: Site,
  { spec: was, current }: EditedProblem,
  spec: ProblemSpec,
): Promise<Map<Digest, Digest>> {
  const departures = async (terms: ProblemSpec): Promise<Map<Digest, Digest>> =>
    (await solveAgain(site, { ...current, comparison: AS_WRITTEN }, authorProgramsOf(terms), "replace"))
      .answers;
  const now = await departures(spec);
  const before = now.size > 0 ? await departures(was) : now;
  return new Map([...now].filter(([input]) => !before.has(input)));
}

/** The problem's own programs run on the same terms as students'. */
async function withTerms(
  site: Site,
  read: EditedProblem,
  spec: ProblemSpec,
): Promise<VersionSources & { rewritten?: number }> {
  const { edits, spec: was } = read;
  if (!spec.module?.programs || isDeepStrictEqual(termsOf(was), termsOf(spec))) return { spec, edits };
  const module = await site.pool.moduleOfPrograms(authorProgramsOf(spec));
  const mayDiffer =
    was.ignorePrompts !== spec.ignorePrompts ||
    was.libraries?.some((name) => !spec.libraries?.includes(name));
  const answers =
    spec.module.programs.solver && mayDiffer ? await rewrittenAnswers(site, read, spec) : undefined;
  const sources = mapTests({ spec: { ...spec, module }, edits }, (test) => ({
    ...test,
    answer: answers?.get(test.input) ?? test.answer,
  }));
  return { ...sources, rewritten: answers?.size };
}

/** Those of a problem's libraries that no judge of the site has. */
export async function absentLibraries(site: Site, libraries: readonly string[] = []): Promise<string[]> {
  const offered = libraries.length > 0 ? await offeredLibraries(site) : [];
  return libraries.filter((wanted) => !offered.some(({ name }) => name === wanted));
}

/** Changes the source rules, the libraries and whether prompts count, and says what the author should know of it. */
export async function saveRules(
  site: Site,
  actor: Actor,
  slug: string,
  { revision, ...wanted }: Based & Partial<RuleSettings>,
): Promise<Message[]> {
  const read = editableDraft(site, actor, slug);
  const was = rulesOf(read.spec);
  demandRevision({ revision }, was);
  const [name] = await absentLibraries(
    site,
    wanted.libraries?.filter((one) => !was.libraries.includes(one)),
  );
  if (name !== undefined) throw new Refusal("invalid", "library.unknown", { name });
  const { rewritten, ...sources } = await withTerms(site, read, {
    ...read.spec,
    ...storedRules({ ...was, ...wanted }),
  });
  const breaches = await ownBreaches({ ...read, ...sources }, site.pool);
  saveDraft(site, actor, slug, message("sourceRule.edit.change"), (draft) => {
    demandSameVersion(read, draft);
    return sources;
  });
  return [...counted("sourceRule.prompts.rewritten", rewritten), ...breaches];
}
