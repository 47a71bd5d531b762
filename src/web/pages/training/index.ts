import type { Router } from "express";
import type { Site } from "../../../actions/site.js";
import { listEditPages } from "./edit.js";
import { listExportPage } from "./export.js";
import { gridPage } from "./grid.js";
import { listPages } from "./lists.js";

export const TRAINING_PAGES: readonly ((router: Router, site: Site) => void)[] = [
  listPages,
  listEditPages,
  gridPage,
  listExportPage,
];
