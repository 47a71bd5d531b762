import { z } from "zod";
import { saveGroups, saveIncluded, saveJudging } from "../../../../actions/problems/authoring/judging.js";
import {
  copyProblem,
  createProblem,
  deleteProblem,
} from "../../../../actions/problems/authoring/lifecycle.js";
import { saveRules } from "../../../../actions/problems/authoring/rules.js";
import { START_NAMES } from "../../../../actions/problems/authoring/starts.js";
import { saveDetails, saveText } from "../../../../actions/problems/authoring/texts.js";
import { DOCUMENTS } from "../../../../actions/problems/statements.js";
import { sentGroup } from "../../../../rules/problems/authoring/groups.js";
import { judgingSettings } from "../../../../rules/problems/authoring/judging.js";
import { ruleSettings } from "../../../../rules/problems/authoring/rules.js";
import { type Route, route } from "../../route.js";
import { names, notes, parts, partsOf, removedFiles, revision } from "./parts.js";

const editing = { who: "instructor", method: "patch", response: parts } as const;
const made = { method: "post", status: 201, response: z.object({ slug: z.string() }) } as const;
const slug = z.string().optional().describe("By default, a free one is made up.");

export const AUTHORING_ROUTES: Route[] = [
  route(
    {
      ...made,
      path: "/problems",
      summary: "Start a new problem, as a draft",
      who: "instructor",
      body: z.strictObject({
        title: z.string(),
        kind: z.enum(START_NAMES).optional().describe("What students write. By default, a whole program."),
        language: z.string().default("en"),
        slug,
        course: z.string().optional().describe("The slug of a course that it is private to."),
      }),
    },
    ({ site, actor, body }) => createProblem(site, actor, body),
  ),
  route(
    {
      who: "instructor",
      ...made,
      path: "/problems/:slug/copy",
      summary: "Copy a problem into a draft",
      body: z.strictObject({ slug }),
    },
    ({ site, actor, params, body }) => copyProblem(site, actor, params.slug, body.slug),
  ),
  route(
    {
      who: "instructor",
      method: "delete",
      path: "/problems/:slug",
      summary: "Delete a draft that has no submissions",
    },
    ({ site, actor, params }) => deleteProblem(site, actor, params.slug),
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
        summary: `Change the ${name} in one language, and the files that it shows`,
        upload: "optional",
        body: z.strictObject({
          language: z.string().default("en"),
          title: z.string().optional(),
          markdown: z.string().optional(),
          remove: removedFiles,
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
      summary: "Change the tags, source and attachments",
      upload: "optional",
      body: z.strictObject({
        tags: names.optional(),
        source: z.string().optional(),
        remove: removedFiles,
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
      body: z.strictObject({ ...judgingSettings.partial().shape, revision }),
    },
    ({ site, actor, params, body }) => {
      saveJudging(site, actor, params.slug, body);
      return partsOf(site, actor, params.slug);
    },
  ),
  route(
    {
      ...editing,
      path: "/problems/:slug/edit/rules",
      summary: "Change the source rules, the libraries, and whether prompts count",
      body: z.strictObject({ ...ruleSettings.partial().shape, revision }),
      response: parts.extend(notes.shape),
    },
    async ({ site, actor, params, body, say }) => {
      const told = await saveRules(site, actor, params.slug, body);
      return { ...partsOf(site, actor, params.slug), notes: told.map(say) };
    },
  ),
  route(
    {
      ...editing,
      path: "/problems/:slug/edit/groups",
      summary: "Replace the scored groups",
      body: z.strictObject({ groups: z.array(sentGroup), revision }),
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
      upload: "optional",
      body: z.strictObject({
        language: z.string().default("default"),
        main: z.string().optional(),
        remove: removedFiles,
      }),
    },
    async ({ site, actor, params, body, files }) => {
      await saveIncluded(site, actor, params.slug, { ...body, files });
      return partsOf(site, actor, params.slug);
    },
  ),
];
