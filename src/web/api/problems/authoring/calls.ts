import { z } from "zod";
import { prepareCalls } from "../../../../actions/problems/authoring/calls/prepare.js";
import { barredLanguages, readCalls, withCalls } from "../../../../actions/problems/authoring/calls/read.js";
import { planTestChange } from "../../../../actions/problems/tests/apply.js";
import { testDataOf } from "../../../../actions/problems/tests/read.js";
import type { Site } from "../../../../actions/site.js";
import { callSchema } from "../../../../resources/result-json.js";
import { type ProblemSpec, VISIBILITIES } from "../../../../rules/problems/problem.js";
import { type Route, route } from "../../route.js";
import { apply, dryRun, outcome } from "../tests/changes.js";
import { revision } from "./parts.js";

const written = z.object({
  language: z.string().optional().describe("Of the reference solution: an id from GET /languages."),
  source: z.string().optional(),
  samples: z.string().optional().describe("The calls that students see, one a line."),
  secret: z.string().optional().describe("The calls that earn the points, one a line."),
  revision,
});

const valued = z.object({
  values: z
    .array(z.object({ name: z.string(), visibility: z.enum(VISIBILITIES), call: callSchema }))
    .describe("Each test's call, with its expected value."),
});

async function valuesOf(site: Site, spec: ProblemSpec): Promise<z.input<typeof valued>> {
  return { values: await withCalls(site, spec, spec.tests) };
}

const calls = { path: "/problems/:slug/edit/calls", who: "instructor" } as const;

export const CALL_ROUTES: Route[] = [
  route(
    {
      ...calls,
      method: "get",
      summary: "Read a function problem's reference solution and calls",
      response: written.extend({
        ...valued.shape,
        barredLanguages: z
          .array(z.string())
          .describe("Why students cannot use some languages, in sentences."),
      }),
    },
    async ({ site, actor, params: { slug }, say }) => {
      const stored = await readCalls(site, actor, slug);
      const { spec } = testDataOf(site, actor, slug);
      const barred = await barredLanguages(site, spec);
      return { ...stored, ...(await valuesOf(site, spec)), barredLanguages: barred.map((one) => say(one)) };
    },
  ),
  route(
    {
      ...calls,
      method: "patch",
      summary: "Change a function problem's reference solution or calls; what is left out stays",
      body: z.strictObject({ ...written.shape, dryRun }),
      response: outcome.omit({ tests: true }).extend({ ...valued.shape, revision }),
    },
    async (call) => {
      const { site, actor, params, body } = call;
      const change = await prepareCalls(site, actor, params.slug, body);
      const spec =
        planTestChange(site, actor, change).next?.spec ?? testDataOf(site, actor, params.slug).spec;
      const applied = await apply(call, change, body);
      const { revision } = await readCalls(site, actor, params.slug);
      return { ...applied, revision, ...(await valuesOf(site, spec)) };
    },
  ),
];
