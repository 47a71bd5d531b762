import { z } from "zod";
import { adoptSolver } from "../../../../actions/problems/authoring/adopt-solver.js";
import { patternExamples } from "../../../../actions/problems/authoring/pattern/examples.js";
import { PATTERN_ORIGINS, readProblemPattern } from "../../../../actions/problems/authoring/pattern/read.js";
import { dismissReport } from "../../../../actions/problems/authoring/pattern/reports.js";
import { confirmPattern, learnAgain, savePattern } from "../../../../actions/problems/authoring/pattern.js";
import type { Site } from "../../../../actions/site.js";
import type { Say } from "../../../../resources/catalogue.js";
import { prospectJson, prospectSchema } from "../../../../resources/import-json.js";
import type { Actor } from "../../../../rules/accounts/access.js";
import { type Route, route } from "../../route.js";
import { notes, revision } from "./parts.js";

const response = z.object({
  text: z
    .string()
    .optional()
    .describe("Absent while it is being learned, if none fits, or beside a problem.ts."),
  origin: z.enum(PATTERN_ORIGINS).optional().describe("A confirmed pattern counts as written."),
  hasSolver: z.boolean(),
  whyNoSolver: z.string().optional().describe("Why none of the problem's own solutions can be its solver."),
  counterexamples: prospectSchema,
  reports: z
    .array(z.object({ id: z.string(), input: z.string(), submissions: z.array(z.number()) }))
    .describe("Inputs that students say break the statement."),
  revision,
});

async function patternJson(
  site: Site,
  actor: Actor,
  slug: string,
  say: Say,
): Promise<z.input<typeof response>> {
  const { prospect, whyNoSolver, ...pattern } = await readProblemPattern(site, actor, slug);
  return {
    ...pattern,
    whyNoSolver: whyNoSolver && say(whyNoSolver),
    counterexamples: prospectJson(prospect, say),
  };
}

const pattern = { path: "/problems/:slug/edit/pattern", who: "instructor", response } as const;

export const PATTERN_ROUTES: Route[] = [
  route(
    {
      ...pattern,
      method: "get",
      summary: "Read the input pattern, and whether students get counterexamples",
    },
    ({ site, actor, params, say }) => patternJson(site, actor, params.slug, say),
  ),
  route(
    {
      ...pattern,
      method: "patch",
      summary: "Write, correct or confirm the input pattern",
      body: z.strictObject({
        text: z.string().optional().describe("Without it, the learned pattern is confirmed."),
        makeTests: z
          .boolean()
          .optional()
          .describe("By default, if there is a solver and either no test or some that a pattern made."),
        revision,
      }),
      response: response.extend(notes.shape),
    },
    async ({ site, actor, params: { slug }, body: { text, ...wanted }, say }) => {
      const told = await (text === undefined
        ? confirmPattern(site, actor, slug, wanted)
        : savePattern(site, actor, slug, { ...wanted, text }));
      return { ...(await patternJson(site, actor, slug, say)), notes: told.map((note) => say(note)) };
    },
  ),
  route(
    {
      ...pattern,
      method: "delete",
      summary: "Drop the input pattern, and learn it again from the tests",
      query: z.object({ revision }),
    },
    async ({ site, actor, params, query, say }) => {
      await learnAgain(site, actor, params.slug, query);
      return patternJson(site, actor, params.slug, say);
    },
  ),
  route(
    {
      method: "post",
      path: "/problems/:slug/edit/pattern/examples",
      summary: "Make a few small inputs from the input pattern, or from a text that is not saved",
      who: "instructor",
      body: z.strictObject({ text: z.string().optional() }),
      response: z.object({
        examples: z.array(
          z.object({
            input: z.string(),
            answer: z.string().optional(),
            cut: z.boolean().describe("The input or the answer is long, and only its start is given."),
            failure: z.string().optional().describe("Why the solver gave no answer."),
          }),
        ),
      }),
    },
    async ({ site, actor, params, body, say }) => ({
      examples: (await patternExamples(site, actor, params.slug, body.text)).map(
        ({ input, answer, failure }) => ({
          input: input.text,
          answer: answer?.text,
          cut: input.cut || answer?.cut === true,
          failure: failure && say(failure),
        }),
      ),
    }),
  ),
  route(
    {
      method: "delete",
      path: "/problems/:slug/edit/pattern/reports/:report",
      summary: "Dismiss students' report that an input breaks the statement",
      who: "instructor",
    },
    ({ site, actor, params }) => dismissReport(site, actor, params.slug, params.report),
  ),
  route(
    {
      method: "post",
      path: "/submissions/:id/solver",
      summary: "Make an accepted program the reference solver of a problem that has none",
      who: "instructor",
      response: z.object({ problem: z.string() }),
    },
    async ({ site, actor, params }) => ({ problem: await adoptSolver(site, actor, params.id) }),
  ),
];
