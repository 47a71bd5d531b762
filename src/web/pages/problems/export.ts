import type { Request, Router } from "express";
import { exportProblem, warningsOfExport } from "../../../actions/problems/export.js";
import { findProblem } from "../../../actions/problems/problems.js";
import type { Site } from "../../../actions/site.js";
import { DEFAULT_EXPORT_FORMAT, EXPORT_FORMATS, type ExportFormat } from "../../../rules/problems/exports.js";
import { downloadPage } from "../../downloads.js";
import { queryText } from "../../forms.js";
import { render } from "../../views.js";

function formatOf(request: Request): ExportFormat {
  return EXPORT_FORMATS.find((format) => format === queryText(request, "format")) ?? DEFAULT_EXPORT_FORMAT;
}

export function exportPages(router: Router, site: Site): void {
  router.get("/problems/:slug/export", async (request, response) => {
    const [{ actor, params }, format] = [request, formatOf(request)];
    const warnings = await warningsOfExport(site, actor, params.slug, format);
    const problem = findProblem(site, actor, params.slug);
    const other = EXPORT_FORMATS.find((name) => name !== format);
    render(response, "problems/export", { title: problem.title, problem, warnings, format, other });
  });

  downloadPage(router, "/problems/:slug/export.zip", (request) =>
    exportProblem(site, request.actor, request.params.slug, formatOf(request)),
  );
}
