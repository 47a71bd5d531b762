import type { Router } from "express";
import type { Site } from "../../../actions/site.js";
import { exportList } from "../../../actions/training/export.js";
import { downloadPage } from "../../downloads.js";

export function listExportPage(router: Router, site: Site): void {
  downloadPage(router, "/lists/:list/export.zip", ({ actor, params }) =>
    exportList(site, actor, params.list),
  );
}
