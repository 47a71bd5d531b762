import type { Router } from "express";
import { exportProblem, warningsOfExport } from "../../actions/export.js";
import { findProblem } from "../../actions/problems.js";
import type { Site } from "../../actions/site.js";
import { sendDownload } from "../downloads.js";
import { render } from "../views.js";

export function exportPages(router: Router, site: Site): void {
  router.get("/problems/:slug/export", async ({ actor, params: { slug } }, response) => {
    const warnings = await warningsOfExport(site, actor, slug);
    const problem = findProblem(site, actor, slug);
    render(response, "problems/export", { title: problem.title, problem, warnings });
  });

  router.get("/problems/:slug/export.zip", async ({ actor, params }, response) =>
    sendDownload(response, await exportProblem(site, actor, params.slug)),
  );
}
