import { z } from "zod";
import { prepareHardening } from "../../../../actions/problems/tests/harden.js";
import { problemReport } from "../../../../actions/problems/tests/report.js";
import { DEFAULT_SECONDS, hardeningSummary } from "../../../../rules/judging/hardening.js";
import { VERDICTS } from "../../../../rules/judging/verdict.js";
import { pageAmong } from "../../../../rules/paging.js";
import { nextPage, pageQuery, type Route, route } from "../../route.js";
import { apply } from "./changes.js";
import { previewJson } from "./preview.js";
import { testJson } from "./schemas.js";

const MOST_SECONDS = 600;

const verdict = z.enum(VERDICTS);
const program = z.object({ submission: z.number(), user: z.string() });
const mentions = z.array(program.extend({ verdict }));

export const mistake = z.object({
  counterexample: z
    .object({ input: z.string(), expected: z.string(), actual: z.string(), verdict })
    .optional(),
  failures: z.array(z.object({ test: z.string(), verdict })).readonly(),
  students: mentions,
});

export const HARDENING_ROUTES: Route[] = [
  route(
    {
      method: "post",
      path: "/problems/:slug/tests/harden",
      summary: "Find the fewest tests that break accepted programs, and add them; answers when it is done",
      who: "instructor",
      body: z.strictObject({
        dryRun: z.boolean().optional().describe("Say what would be added and whose results would change."),
        seed: z.number().int().min(0).optional().describe("By default a new one each time."),
        seconds: z
          .number()
          .min(0)
          .max(MOST_SECONDS)
          .optional()
          .describe(
            `Seconds of work after the first round, without any waiting; ${DEFAULT_SECONDS} by default.`,
          ),
      }),
      response: z.object({
        version: z.number().describe("The problem's version afterwards."),
        message: z.string(),
        warnings: z.array(z.string()),
        seed: z.number(),
        tests: z.array(testJson),
        found: z.array(
          z.object({ name: z.string(), input: z.string().describe("Its start."), breaks: mentions }),
        ),
        survivors: z.array(program),
        tried: z.number().describe("The fewest different inputs that any survivor passed."),
        undecided: z.array(program).describe("They fail only now and then, or no longer compile."),
        changes: previewJson.shape.changes,
        elsewhere: previewJson.shape.elsewhere,
      }),
    },
    async ({ site, actor, say, params, body }) => {
      const { change, findings } = await prepareHardening(site, actor, params.slug, body);
      const outcome = await apply({ site, actor, say }, change, body);
      return {
        ...findings,
        ...outcome,
        message: [...hardeningSummary(findings).map(say), outcome.message].join(" "),
        found: findings.tests.map(({ input, breaks }, index) => ({
          name: findings.names[index] ?? "",
          input,
          breaks: breaks.map((breach) => ({ ...breach.program, verdict: breach.verdict })),
        })),
        survivors: [...findings.survivors],
        undecided: [...findings.undecided],
      };
    },
  ),
  route(
    {
      method: "get",
      path: "/problems/:slug/report",
      summary: "Show which tests reject which programs, common mistakes (paged), and unreached limits",
      who: "instructor",
      query: pageQuery,
      response: z.object({
        programs: z.number(),
        accepted: z.number(),
        students: z.number(),
        tests: z
          .array(z.object({ name: z.string(), group: z.string(), rejected: mentions }))
          .describe("A group stops at its first failure, so these are first failures."),
        mistakes: z.array(mistake),
        unreachedLimits: z
          .array(
            z.object({
              name: z.string(),
              side: z.enum(["min", "max"]),
              bound: z.number(),
              nearest: z.number(),
              group: z.string().optional(),
            }),
          )
          .optional()
          .describe("Missing unless the validator is a problem.ts, whose limits can be read."),
        hasValidator: z.boolean(),
        nextPage,
      }),
    },
    async ({ site, actor, params, query }) => {
      const report = await problemReport(site, actor, params.slug);
      const page = pageAmong(query, report.mistakes);
      return { ...report, mistakes: page.rows, nextPage: page.nextPage };
    },
  ),
];
