import type { Router } from "express";
import type { Site } from "../../../../actions/site.js";
import { checklistPage } from "./checklist.js";
import { groupsPage } from "./groups.js";
import { judgingPage } from "./judging.js";
import { lifecyclePages } from "./lifecycle.js";
import { programEditorPages } from "./programs.js";
import { textPages } from "./texts.js";

export function authoringPages(router: Router, site: Site): void {
  for (const add of [lifecyclePages, textPages, programEditorPages, judgingPage, groupsPage, checklistPage])
    add(router, site);
}
