import { z } from "zod";
import { exportProblem, warningsOfExport } from "../../actions/export.js";
import { type Route, route, slugParams } from "./route.js";

export const EXPORT_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/problems/:slug/export.zip",
      summary: "Download a problem as an ICPC package",
      who: "instructor",
      params: slugParams,
      response: "application/zip",
    },
    ({ site, actor, params }) => exportProblem(site, actor, params.slug),
  ),
  route(
    {
      method: "get",
      path: "/problems/:slug/export",
      summary: "Learn what other judges will do differently with the exported package",
      who: "instructor",
      params: slugParams,
      response: z.object({ warnings: z.array(z.string()) }),
    },
    async ({ site, actor, params, say }) => ({
      warnings: (await warningsOfExport(site, actor, params.slug)).map(say),
    }),
  ),
];
