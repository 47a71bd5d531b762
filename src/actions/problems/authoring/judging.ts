import { isDeepStrictEqual } from "node:util";
import { withoutBom } from "../../../files/text.js";
import { inFile } from "../../../packages/in-file.js";
import { withGroupsRenamed } from "../../../patterns/text/rename-groups.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import {
  type GroupRow,
  groupRowsOf,
  renamingOf,
  withGroups,
} from "../../../rules/problems/authoring/groups.js";
import { type JudgingSettings, judgingOf, withJudging } from "../../../rules/problems/authoring/judging.js";
import type { Inclusion } from "../../../rules/problems/jury.js";
import type { ModuleInfo, PersonalGroup, ProblemSpec } from "../../../rules/problems/problem.js";
import { withEdits } from "../../../rules/problems/tests/edits.js";
import { checksGroupLimits, unlimitedGroup } from "../../../rules/problems/tests/unlimited-group.js";
import { Refusal } from "../../../rules/refusal.js";
import { type Based, demandRevision } from "../../revisions.js";
import type { Site } from "../../site.js";
import { demandNotTrivial } from "../empty-program.js";
import { checkAll } from "../tests/batch.js";
import { tryPersonal } from "./answers.js";
import { type Changes, demandSameVersion, type EditedProblem, editableDraft, saveDraft } from "./draft.js";
import { type FileChanges, storeFiles, without } from "./files.js";
import { checkSize } from "./source.js";

export const EVERY_LANGUAGE = "default";

export function saveJudging(
  site: Site,
  actor: Actor,
  slug: string,
  { revision, ...wanted }: Based & Partial<JudgingSettings>,
): void {
  saveDraft(site, actor, slug, message("edit.change.judging"), (draft) => {
    demandRevision({ revision }, judgingOf(draft.spec));
    return withJudging({ spec: draft.spec, edits: draft.edits }, wanted);
  });
}

/** A validator's arguments for a group, and a pattern's limits on it, follow its name. */
async function regrouped(
  site: Site,
  module: ModuleInfo | undefined,
  renaming: Map<string, string>,
): Promise<ModuleInfo | undefined> {
  if (!module?.programs) return module;
  const { pattern: was } = module.programs;
  const pattern = was && { ...was, text: withGroupsRenamed(was.text, renaming) };
  if (pattern?.text === was?.text && !module.programs.validators.some(({ groupArgs }) => groupArgs))
    return module;
  const validators = module.programs.validators.map((validator) => {
    const kept = Object.entries(validator.groupArgs ?? {}).filter(([group]) => renaming.has(group));
    const groupArgs = Object.fromEntries(kept.map(([group, args]) => [renaming.get(group), args]));
    return { ...validator, groupArgs: validator.groupArgs && groupArgs };
  });
  return site.pool.moduleOfPrograms({ ...module.programs, validators, pattern });
}

/** All that the groups' form decides, as it would be stored. */
function groupingOf(spec: ProblemSpec): unknown {
  const { groups, tests, personal, module, defaultGroupChosen } = spec;
  return JSON.parse(
    JSON.stringify([groups, tests, personal, module, defaultGroupChosen, unlimitedGroup(spec)]),
  );
}

/** Replaces the scored groups, and says where the tests of those that are gone went. */
export async function saveGroups(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: Based & { readonly groups: readonly GroupRow[] },
): Promise<Message[]> {
  const read = editableDraft(site, actor, slug);
  if (read.spec.unitTests) throw new Refusal("conflict", "unit.tab.refused");
  demandRevision(wanted, groupRowsOf(read.spec));
  const { spec, edits } = withGroups(read, wanted.groups);
  const renaming = renamingOf(read.spec, wanted.groups);
  const module = await regrouped(site, spec.module, renaming);
  const next = withEdits({ ...spec, module }, edits);
  if (isDeepStrictEqual(groupingOf(next), groupingOf(read.current))) return [];
  const lost = new Set(read.current.tests.flatMap(({ name, group }) => (renaming.has(group) ? [] : name)));
  const moved = next.tests.filter(({ name }) => lost.has(name));
  if (module && checksGroupLimits(next)) {
    await checkAll(site, moved, ({ name, input, group }) =>
      inFile(name, site.pool.validate(module, input, group)),
    );
  }
  const isNew = (plan: PersonalGroup): boolean =>
    !read.current.personal.some((old) => isDeepStrictEqual(old, plan));
  if (module) await tryPersonal(site, module, next.personal.filter(isNew));
  await demandNotTrivial(site, read.problem, { spec, edits });
  saveDraft(site, actor, slug, message("edit.change.groups"), (draft) => {
    demandSameVersion(read, draft);
    return { spec: { ...spec, module }, edits };
  });
  return moved[0] ? [message("edit.groups.moved", { count: moved.length, group: moved[0].group })] : [];
}

/** Changes the files that are put beside every submission in one language. */
export async function saveIncluded(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: FileChanges & { readonly language: string; readonly main?: string },
): Promise<void> {
  const { language } = wanted;
  const read = editableDraft(site, actor, slug);
  if (read.spec.unitTests) throw new Refusal("conflict", "unit.tab.refused");
  const known = Object.keys(read.spec.included ?? {});
  const languages = [EVERY_LANGUAGE, ...(await site.runner()).status.languages.map(({ id }) => id)];
  if (![...known, ...languages].includes(language))
    throw new Refusal("invalid", "program.unknownLanguage", { language, languages: languages.join(", ") });
  const uploads = wanted.files?.map(({ name, bytes }) => ({ name, bytes: checkSize(withoutBom(bytes)) }));
  const added = await storeFiles(site, uploads);
  const change = ({ spec }: EditedProblem): Changes => {
    const was = spec.included?.[language];
    const files = { ...without(was?.files, wanted.remove), ...added };
    if (wanted.main && !Object.hasOwn(files, wanted.main))
      throw new Refusal("invalid", "edit.error.noSuchMain", { name: wanted.main });
    const main = [wanted.main ?? was?.main].find((name) => name && Object.hasOwn(files, name));
    const inclusion: Inclusion = { ...was, files, main };
    const adds = Object.keys(files).length > 0 || inclusion.before || inclusion.after;
    const included = adds ? { ...spec.included, [language]: inclusion } : without(spec.included, [language]);
    return { spec: { ...spec, included: Object.keys(included).length > 0 ? included : undefined } };
  };
  await demandNotTrivial(site, read.problem, change(read));
  saveDraft(site, actor, slug, message("edit.change.included"), change);
}
