import { z } from "zod";
import {
  libraryProblemJson,
  libraryProblemSchema,
  listedProblemJson,
  problemJson,
  problemSchema,
  problemSettingsSchema,
} from "../../../actions/problems/json.js";
import { listProblems } from "../../../actions/problems/problems.js";
import { changeProblemSettings } from "../../../actions/problems/settings.js";
import { attachmentFile, readDocument, viewProblem } from "../../../actions/problems/statements.js";
import { helpSetting } from "../../../rules/fields.js";
import { pageAmong } from "../../../rules/paging.js";
import { problemQuery } from "../../../rules/problems/library.js";
import { chooseText } from "../../pages/problems/documents.js";
import { confirm } from "../confirm.js";
import { nextPage, pageQuery, type Route, route } from "../route.js";
import { BATCH_ROUTES } from "./batch.js";

export const PROBLEM_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/problems",
      summary: "List the problems",
      who: "anyone",
      query: pageQuery.extend(problemQuery.shape),
      response: z.object({ problems: z.array(libraryProblemSchema), nextPage }),
    },
    ({ site, actor, query, locale, say }) => {
      const page = pageAmong(query, listProblems(site, actor, query, locale));
      return {
        problems: page.rows.map((problem) => libraryProblemJson(site, problem, say)),
        nextPage: page.nextPage,
      };
    },
  ),
  route(
    {
      method: "get",
      path: "/problems/:slug",
      summary: "Read a problem",
      who: "anyone",
      query: z.object({ text: z.string().optional().describe("One of `statementLanguages`.") }),
      response: problemSchema,
    },
    async ({ site, actor, params, query, locale, say }) => {
      const view = await viewProblem(site, actor, params.slug);
      const text = chooseText(params.slug, "statement", view.statement, locale, query.text);
      return problemJson(site, view, text, say);
    },
  ),
  route(
    {
      method: "get",
      path: "/problems/:slug/attachments/:name",
      summary: "Download an attachment",
      who: "anyone",
      response: "text/plain",
    },
    ({ site, actor, params }) => attachmentFile(site, actor, params.slug, params.name),
  ),
  route(
    {
      method: "get",
      path: "/problems/:slug/editorial",
      summary: "Read the editorial, once the problem is solved or staff have opened it",
      who: "anyone",
      response: z.object({ editorial: z.string().describe("Markdown.") }),
    },
    ({ site, actor, params, say }) => ({
      editorial: say(readDocument(site, actor, params.slug, "editorial").markdown),
    }),
  ),
  route(
    {
      method: "patch",
      path: "/problems/:slug",
      summary: "Change a problem's settings",
      who: "instructor",
      body: problemSettingsSchema
        .extend({
          confirm,
          help: helpSetting,
          allowEmpty: z
            .boolean()
            .describe("Needed to publish a problem on which an empty program earns points."),
        })
        .partial(),
      response: problemSettingsSchema,
    },
    async ({ site, actor, params, body, say }) =>
      listedProblemJson(site, await changeProblemSettings(site, actor, params.slug, body), say),
  ),
  ...BATCH_ROUTES,
];
