import { z } from "zod";
import {
  prepareGenerated,
  prepareInput,
  prepareUpload,
} from "../../../../actions/problems/tests/prepare-additions.js";
import { prepareMove, prepareRemoval } from "../../../../actions/problems/tests/prepare-edits.js";
import { tryOrApplyTestChange } from "../../../../actions/problems/tests/preview.js";
import type { Site } from "../../../../actions/site.js";
import type { Say } from "../../../../resources/catalogue.js";
import type { Actor } from "../../../../rules/accounts/access.js";
import { LIMITS } from "../../../../rules/limits.js";
import { VISIBILITIES } from "../../../../rules/problems/problem.js";
import type { TestChange } from "../../../../rules/problems/tests/changes.js";
import { flag, type Route, route } from "../../route.js";
import { previewAsJson, previewJson } from "./preview.js";
import { testJson } from "./schemas.js";

export const dryRun = flag
  .optional()
  .describe("Check everything and say whose results would change, but change nothing.");
// Strict, because a misspelt dryRun or visibility must not pass for the default.
const placed = z.strictObject({
  group: z.string().optional().describe("A new test goes by default to the group with no further limit."),
  visibility: z.enum(VISIBILITIES).optional().describe("A new test is secret by default."),
  dryRun,
});
const title = z
  .string()
  .optional()
  .describe("What students know it by, even if it is secret. Empty for none.");
const names = z.array(z.string()).max(LIMITS.files);

export const outcome = z.object({
  version: z.number().describe("The problem's version afterwards."),
  tests: z.array(testJson.extend({ changed: z.boolean().describe("False if it was already so.") })),
  message: z.string(),
  warnings: z.array(z.string()),
  ...previewJson.shape,
});

const onProblem = { who: "instructor", response: outcome } as const;
const onTest = { ...onProblem, path: "/problems/:slug/tests/:name" } as const;
const adding = { ...onProblem, method: "post", status: 201 } as const;

export async function apply(
  { site, actor, say }: { site: Site; actor: Actor; say: Say },
  change: TestChange,
  options: { dryRun?: boolean },
): Promise<z.input<typeof outcome>> {
  const { version, tests, summary, warnings, preview } = await tryOrApplyTestChange(
    site,
    actor,
    change,
    options,
  );
  return {
    version,
    tests: [...tests],
    message: say(summary),
    warnings: warnings.map(say),
    ...previewAsJson(preview),
  };
}

export const TEST_CHANGE_ROUTES: Route[] = [
  route(
    {
      ...adding,
      path: "/problems/:slug/tests",
      summary: "Add a test; 422 for an illegal input or an answer that is not the reference solver's",
      body: placed.extend({
        input: z.string(),
        answer: z.string().optional(),
        name: z.string().optional(),
        title,
      }),
      response: outcome.extend({ name: z.string() }),
    },
    async (call) => {
      const { site, actor, params, body } = call;
      const applied = await apply(call, await prepareInput(site, actor, params.slug, body), body);
      return { ...applied, name: applied.tests[0]?.name ?? "" };
    },
  ),
  route(
    {
      ...adding,
      path: "/problems/:slug/tests/upload",
      summary: "Add tests from files or zips, all or none",
      upload: "required",
      body: placed,
    },
    async (call) => {
      const { site, actor, params, body, files } = call;
      return apply(call, await prepareUpload(site, actor, params.slug, { ...body, files }), body);
    },
  ),
  route(
    {
      ...adding,
      path: "/problems/:slug/tests/generate",
      summary: "Add a generated test for each seed, all or none",
      body: placed.extend({
        generator: z.string(),
        size: z.number().int(),
        seeds: z
          .union([z.string(), z.array(z.number().int().min(0))])
          .describe(`A list, or text such as "1-5, 9"; at most ${LIMITS.generatedPerRequest}.`),
      }),
    },
    async (call) => {
      const { site, actor, params, body } = call;
      const wanted = { ...body, seeds: String(body.seeds) };
      return apply(call, await prepareGenerated(site, actor, params.slug, wanted), body);
    },
  ),
  route(
    {
      ...onProblem,
      method: "patch",
      path: "/problems/:slug/tests",
      summary: "Regroup or mark several tests, all or none",
      body: placed.extend({ names }),
    },
    async (call) => {
      const { site, actor, params, body } = call;
      return apply(call, await prepareMove(site, actor, params.slug, body), body);
    },
  ),
  route(
    {
      ...onProblem,
      method: "post",
      path: "/problems/:slug/tests/remove",
      summary: "Remove several tests, all or none",
      body: z.strictObject({ names, dryRun }),
    },
    async (call) =>
      apply(call, await prepareRemoval(call.site, call.actor, call.params.slug, call.body.names), call.body),
  ),
  route(
    { ...onTest, method: "patch", summary: "Regroup, mark or title a test", body: placed.extend({ title }) },
    async (call) => {
      const { site, actor, params, body } = call;
      return apply(
        call,
        await prepareMove(site, actor, params.slug, { ...body, names: [params.name] }),
        body,
      );
    },
  ),
  route(
    { ...onTest, method: "delete", summary: "Remove a test", query: z.object({ dryRun }) },
    async (call) => {
      const { site, actor, params, query } = call;
      return apply(call, await prepareRemoval(site, actor, params.slug, [params.name]), query);
    },
  ),
];
