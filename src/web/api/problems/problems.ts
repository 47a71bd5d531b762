import { z } from "zod";
import { courseOfProblem } from "../../../actions/courses/private-problems.js";
import { type ListedProblem, listProblems, PROGRESS } from "../../../actions/problems/problems.js";
import { changeProblemSettings } from "../../../actions/problems/settings.js";
import { attachmentFile, readDocument, viewProblem } from "../../../actions/problems/statements.js";
import type { Site } from "../../../actions/site.js";
import type { Say } from "../../../resources/catalogue.js";
import { HELP_KINDS } from "../../../rules/judging/help.js";
import { fetchPage } from "../../../rules/paging.js";
import { STATES } from "../../../rules/problems/states.js";
import { WAYS } from "../../../rules/submissions/work.js";
import { chooseText } from "../../pages/problems/documents.js";
import { confirm } from "../confirm.js";
import { nextPage, pageQuery, type Route, route, slugParams } from "../route.js";

const settings = z.object({
  hidden: z.boolean().describe("A draft, which only staff can see."),
  archived: z.boolean().describe("Readable, but off the list and closed to submissions."),
  editorialOpen: z.boolean(),
  ways: z.enum(WAYS).describe("Which kinds of submission it takes and counts."),
  help: z.record(z.enum(HELP_KINDS), z.boolean()).describe("Which kinds of help are on."),
  course: z.string().nullish().describe("The slug of the course that it is private to. Null shares it."),
});
const summary = settings.extend({
  slug: z.string(),
  title: z.string(),
  tags: z.array(z.string()).readonly(),
  score: z.number().optional().describe("The caller's best, once they have tried."),
});

export function problemSummaryJson(site: Site, say: Say, problem: ListedProblem): z.input<typeof summary> {
  return summary.parse({
    ...problem,
    title: say(problem.title),
    course: courseOfProblem(site, problem)?.slug,
  });
}

export const PROBLEM_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/problems",
      summary: "List the problems",
      who: "anyone",
      query: pageQuery.extend({
        search: z.string().optional(),
        tag: z.string().optional(),
        progress: z.enum(PROGRESS).optional(),
        state: z.enum(STATES).optional().describe("For staff. Without it, all but the archived."),
      }),
      response: z.object({ problems: z.array(summary), nextPage }),
    },
    ({ site, actor, query, say }) => {
      const page = fetchPage(query, (limit, offset) =>
        listProblems(site, actor, query).slice(offset, offset + limit),
      );
      return {
        problems: page.rows.map((problem) => problemSummaryJson(site, say, problem)),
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
      params: slugParams,
      query: z.object({ text: z.string().optional().describe("One of `statementLanguages`.") }),
      response: summary.extend({
        version: z.number(),
        contest: z.string().optional().describe("The contest that your work on it is entered in now."),
        timeLimitMs: z.number(),
        memoryLimitMiB: z.number(),
        fileName: z.string().optional().describe("Programs read NAME.in and write NAME.out."),
        statement: z.string().describe("Markdown."),
        statementLanguage: z.string().optional(),
        statementLanguages: z.array(z.string()),
        statementPdf: z.string().optional().describe("Its path on this site."),
        attachments: z.array(z.object({ name: z.string(), bytes: z.number() })).readonly(),
        outputOnly: z.boolean(),
        languages: z.array(z.string()).readonly().optional().describe("The only ones that it takes."),
        judging: z.array(z.string()).describe("How it is judged, in sentences."),
        groups: z.array(
          z.object({
            name: z.string(),
            score: z.number(),
            label: z.string(),
            aggregation: z.enum(["sum", "min"]).optional().describe("Without it, all or nothing."),
            requires: z.array(z.string()).readonly(),
          }),
        ),
        samples: z.array(
          z.object({ name: z.string(), input: z.string(), answer: z.string(), cut: z.boolean() }),
        ),
      }),
    },
    async ({ site, actor, params, query, locale, say }) => {
      const view = await viewProblem(site, actor, params.slug);
      const text = chooseText(params.slug, "statement", view.statement, locale, query.text);
      return {
        ...view.problem,
        ...view.limits,
        course: courseOfProblem(site, view.problem)?.slug,
        title: say(view.problem.title),
        score: view.bestScore,
        version: view.version,
        contest: view.entry?.contest.slug,
        outputOnly: !view.kind.runsPrograms,
        languages: view.languages,
        judging: view.judging.map(say),
        statement: text.markdown,
        statementLanguage: text.language,
        statementLanguages: text.languages,
        statementPdf: text.pdf,
        attachments: view.attachments,
        groups: view.groups.map((group) => ({ ...group, label: say(group.label ?? "") })),
        samples: view.samples.map(({ name, input, answer }) => ({
          name,
          input: input.text,
          answer: answer.text,
          cut: input.cut || answer.cut,
        })),
      };
    },
  ),
  route(
    {
      method: "get",
      path: "/problems/:slug/attachments/:name",
      summary: "Download an attachment",
      who: "anyone",
      params: slugParams.extend({ name: z.string() }),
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
      params: slugParams,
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
      params: slugParams,
      body: z.strictObject(
        settings
          .extend({
            confirm,
            help: z.partialRecord(z.enum(HELP_KINDS), z.boolean()),
            allowEmpty: z
              .boolean()
              .describe("Needed to publish a problem on which an empty program earns points."),
          })
          .partial().shape,
      ),
      response: settings,
    },
    async ({ site, actor, params, body }) => {
      const problem = await changeProblemSettings(site, actor, params.slug, body);
      return { ...problem, course: courseOfProblem(site, problem)?.slug };
    },
  ),
];
