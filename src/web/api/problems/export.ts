import { z } from "zod";
import { exportProblem, warningsOfExport } from "../../../actions/problems/export.js";
import { DEFAULT_EXPORT_FORMAT, EXPORT_FORMATS } from "../../../rules/problems/exports.js";
import { type Route, route } from "../route.js";

const query = z.object({
  format: z
    .enum(EXPORT_FORMATS)
    .default(DEFAULT_EXPORT_FORMAT)
    .describe("What DOMjudge and problemtools take, or the ICPC format's version 2025-09."),
});

export const EXPORT_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/problems/:slug/export.zip",
      summary: "Download a problem as an ICPC package",
      who: "instructor",
      query,
      response: "application/zip",
    },
    ({ site, actor, params, query }) => exportProblem(site, actor, params.slug, query.format),
  ),
  route(
    {
      method: "get",
      path: "/problems/:slug/export",
      summary: "Learn what other judges will do differently with the exported package",
      who: "instructor",
      query,
      response: z.object({ warnings: z.array(z.string()) }),
    },
    async ({ site, actor, params, query, say }) => ({
      warnings: (await warningsOfExport(site, actor, params.slug, query.format)).map(say),
    }),
  ),
];
