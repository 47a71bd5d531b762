import { z } from "zod";
import { readDraft, revisionOf } from "../../actions/authoring/draft.js";
import { saveGroups, saveIncluded, saveJudging } from "../../actions/authoring/judging.js";
import { copyProblem, createProblem, deleteProblem } from "../../actions/authoring/lifecycle.js";
import { detailsOf, saveDetails, saveText, textOf } from "../../actions/authoring/texts.js";
import type { Site } from "../../actions/site.js";
import { DOCUMENTS, type DocumentName } from "../../actions/statements.js";
import type { Actor } from "../../rules/access.js";
import { AGGREGATIONS, groupRowsOf } from "../../rules/authoring/groups.js";
import { judgingOf, LINE_MODES } from "../../rules/authoring/judging.js";
import { PROGRAM_ROLES, programsOf } from "../../rules/authoring/programs.js";
import { type Route, route, slugParams } from "./route.js";

export const localized = z.union([
  z.string(),
  z.record(z.string().regex(/^(?!key$)[a-z]{2,3}(-\w+)*$/), z.string()),
]);
export const revision = z
  .string()
  .optional()
  .describe("As it was read. If the part has changed since, the answer is 409.");
/** A form sends a list of one as plain text. */
export const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);
export const notes = z.object({
  notes: z.array(z.string()).describe("Effects that the author should know of."),
});
export const sizeRange = z.object({ meaning: localized, min: z.number(), max: z.number() });

const judging = z.object({
  timeLimitMs: z.number(),
  memoryLimitMiB: z.number(),
  outputLimitMiB: z.number(),
  fileName: z.string().describe("Empty for the standard streams."),
  outputOnly: z.boolean(),
  comparison: z.strictObject({
    lines: z.enum(LINE_MODES).optional(),
    caseSensitive: z.boolean(),
    spaceSensitive: z.boolean().optional(),
    absoluteTolerance: z.number().optional(),
    relativeTolerance: z.number().optional(),
  }),
});
const group = z.object({
  name: z.string(),
  score: z.number(),
  label: localized.optional(),
  aggregation: z.enum(AGGREGATIONS).default("all"),
  requires: z.array(z.string()).readonly().default([]),
  personalSize: z.number().optional(),
});
const document = z.object({
  texts: z.array(
    z.object({ language: z.string(), title: z.string().optional(), markdown: z.string(), revision }),
  ),
  files: z.array(z.string()),
});
const parts = z.object({
  editable: z.boolean().describe("False for a problem that follows a package folder."),
  statement: document,
  editorial: document,
  details: z.object({
    tags: z.array(z.string()).readonly(),
    source: z.string(),
    attachments: z.array(z.string()),
    revision,
  }),
  judging: judging.extend({ revision }),
  groups: z.object({ groups: z.array(group), revision }),
  programs: z.array(z.object({ role: z.enum(PROGRAM_ROLES), name: z.string(), language: z.string() })),
  size: sizeRange.optional(),
  included: z.array(
    z.object({ language: z.string(), files: z.array(z.string()), main: z.string().optional() }),
  ),
});

function partsOf(site: Site, actor: Actor, slug: string): z.input<typeof parts> {
  const draft = readDraft(site, actor, slug);
  const { problem, content, spec } = draft;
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
  const groups = groupRowsOf(spec);
  return {
    editable: problem.origin !== "folder",
    statement: documentOf("statement"),
    editorial: documentOf("editorial"),
    details: { ...revised(detailsOf(content)), attachments: Object.keys(content.attachments ?? {}) },
    judging: revised(judgingOf(spec)),
    groups: { groups, revision: revisionOf(groups) },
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

const staff = { who: "instructor", params: slugParams } as const;
const editing = { ...staff, method: "patch", response: parts } as const;
const made = { method: "post", status: 201, response: z.object({ slug: z.string() }) } as const;
const slug = z.string().optional().describe("By default, a free one is made up.");

export const AUTHORING_ROUTES: Route[] = [
  route(
    {
      ...made,
      path: "/problems",
      summary: "Start a new problem, as a draft",
      who: "instructor",
      body: z.strictObject({ title: z.string(), language: z.string().default("en"), slug }),
    },
    ({ site, actor, body }) => createProblem(site, actor, body),
  ),
  route(
    {
      ...staff,
      ...made,
      path: "/problems/:slug/copy",
      summary: "Copy a problem into a draft",
      body: z.strictObject({ slug }),
    },
    ({ site, actor, params, body }) => copyProblem(site, actor, params.slug, body.slug),
  ),
  route(
    {
      ...staff,
      method: "delete",
      path: "/problems/:slug",
      summary: "Delete a draft that has no submissions",
      response: z.object({}),
    },
    ({ site, actor, params }) => {
      deleteProblem(site, actor, params.slug);
      return {};
    },
  ),
  route(
    {
      ...editing,
      method: "get",
      path: "/problems/:slug/edit",
      summary: "Read all that can be edited, with each part's revision",
    },
    ({ site, actor, params }) => partsOf(site, actor, params.slug),
  ),
  ...DOCUMENTS.map((name) =>
    route(
      {
        ...editing,
        path: `/problems/:slug/edit/${name}`,
        summary: `Change the ${name} in one language. As multipart/form-data, it also takes files`,
        body: z.strictObject({
          language: z.string().default("en"),
          title: z.string().optional(),
          markdown: z.string().optional(),
          remove: names.optional(),
          revision,
        }),
      },
      async ({ site, actor, params, body, files }) => {
        await saveText(site, actor, params.slug, name, { ...body, files });
        return partsOf(site, actor, params.slug);
      },
    ),
  ),
  route(
    {
      ...editing,
      path: "/problems/:slug/edit/details",
      summary: "Change the tags and source. As multipart/form-data, it also takes attachments",
      body: z.strictObject({
        tags: names.optional(),
        source: z.string().optional(),
        remove: names.optional(),
        revision,
      }),
    },
    async ({ site, actor, params, body, files }) => {
      await saveDetails(site, actor, params.slug, { ...body, files });
      return partsOf(site, actor, params.slug);
    },
  ),
  route(
    {
      ...editing,
      path: "/problems/:slug/edit/judging",
      summary: "Change the limits and how outputs are compared",
      body: z.strictObject({ ...judging.partial().shape, revision }),
    },
    ({ site, actor, params, body }) => {
      saveJudging(site, actor, params.slug, body);
      return partsOf(site, actor, params.slug);
    },
  ),
  route(
    {
      ...editing,
      path: "/problems/:slug/edit/groups",
      summary: "Replace the scored groups",
      body: z.strictObject({
        groups: z.array(
          z.strictObject({ ...group.shape, was: z.string().optional().describe("Its name until now.") }),
        ),
        revision,
      }),
      response: parts.extend(notes.shape),
    },
    async ({ site, actor, params, body, say }) => {
      const told = await saveGroups(site, actor, params.slug, body);
      return { ...partsOf(site, actor, params.slug), notes: told.map((note) => say(note)) };
    },
  ),
  route(
    {
      ...editing,
      path: "/problems/:slug/edit/included",
      summary: "Add or remove files that are put beside every submission",
      upload: true,
      body: z.strictObject({
        language: z.string().default("default"),
        main: z.string().optional(),
        remove: names.optional(),
      }),
    },
    async ({ site, actor, params, body, files }) => {
      await saveIncluded(site, actor, params.slug, { ...body, files });
      return partsOf(site, actor, params.slug);
    },
  ),
];
