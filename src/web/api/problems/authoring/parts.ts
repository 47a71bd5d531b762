import { z } from "zod";
import { readDraft } from "../../../../actions/problems/authoring/draft.js";
import { handingInOf } from "../../../../actions/problems/authoring/starters.js";
import { detailsOf, textOf } from "../../../../actions/problems/authoring/texts.js";
import type { DocumentName } from "../../../../actions/problems/statements.js";
import { revisionOf } from "../../../../actions/revisions.js";
import type { Site } from "../../../../actions/site.js";
import type { Actor } from "../../../../rules/accounts/access.js";
import { groupRowsOf, groupSettings, localized } from "../../../../rules/problems/authoring/groups.js";
import { judgingOf, judgingSettings } from "../../../../rules/problems/authoring/judging.js";
import { PROGRAM_ROLES, programsOf } from "../../../../rules/problems/authoring/programs.js";
import { ruleSettings, rulesOf } from "../../../../rules/problems/authoring/rules.js";
import { unlimitedGroup } from "../../../../rules/problems/tests/unlimited-group.js";

export const revision = z
  .string()
  .optional()
  .describe("As it was read. If the part has changed since, the answer is 409.");
/** A form sends a list of one as plain text. */
export const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);
export const removedFiles = names.optional().describe("The names of files to remove.");
export const notes = z.object({
  notes: z.array(z.string()).describe("Effects that the author should know of."),
});
/** A form sends a number as text. */
const bound = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]);
const sizeRange = z.object({ meaning: localized, min: z.number(), max: z.number() });
export const sentSizeRange = sizeRange.extend({ min: bound, max: bound }).strict();

const document = z.object({
  texts: z.array(
    z.object({ language: z.string(), title: z.string().optional(), markdown: z.string(), revision }),
  ),
  files: z.array(z.string()),
});
export const parts = z.object({
  editable: z.boolean().describe("False for a problem that follows a package folder."),
  statement: document,
  editorial: document,
  details: z.object({
    tags: z.array(z.string()).readonly(),
    source: z.string(),
    attachments: z.array(z.string()),
    revision,
  }),
  handingIn: z.object({
    languages: z.array(z.string()).readonly().describe("The only ones that it takes. Empty for all."),
    requiredFiles: z.array(z.string()).readonly(),
    revision,
  }),
  starters: z.array(z.object({ language: z.string(), files: z.array(z.string()), revision })),
  judging: judgingSettings.extend({ revision }),
  rules: ruleSettings.extend({ revision }),
  groups: z.object({ groups: z.array(groupSettings), revision }),
  unlimitedGroup: z.string().describe("Where added and hardened tests go, whether chosen or not."),
  programs: z.array(z.object({ role: z.enum(PROGRAM_ROLES), name: z.string(), language: z.string() })),
  size: sizeRange.optional(),
  included: z.array(
    z.object({ language: z.string(), files: z.array(z.string()), main: z.string().optional() }),
  ),
});

export function partsOf(site: Site, actor: Actor, slug: string): z.input<typeof parts> {
  const draft = readDraft(site, actor, slug);
  const { problem, content, spec, current } = draft;
  const revised = <Part extends object>(part: Part): Part & { revision: string } => ({
    ...part,
    revision: revisionOf(part),
  });
  const documentOf = (name: DocumentName): z.input<typeof document> => ({
    texts: Object.keys({ ...content.title, ...content[name].markdown }).map((language) => ({
      language,
      ...revised(textOf(content, name, language)),
    })),
    files: Object.keys(content[name].files),
  });
  return {
    editable: problem.origin !== "folder",
    statement: documentOf("statement"),
    editorial: documentOf("editorial"),
    details: { ...revised(detailsOf(content)), attachments: Object.keys(content.attachments ?? {}) },
    handingIn: revised(handingInOf(spec)),
    starters: Object.entries(content.starters ?? {}).map(([language, files]) => ({
      language,
      files: Object.keys(files),
      revision: revisionOf(files),
    })),
    judging: revised(judgingOf(spec)),
    rules: revised(rulesOf(spec)),
    groups: { groups: groupRowsOf(current), revision: revisionOf(groupRowsOf(spec)) },
    unlimitedGroup: unlimitedGroup(current),
    programs: programsOf(draft).map(({ role, name, program }) => ({
      role,
      name,
      language: program.language,
    })),
    size: spec.module?.size,
    included: Object.entries(spec.included ?? {}).map(([language, { files = {}, main }]) => ({
      language,
      files: Object.keys(files),
      main,
    })),
  };
}
