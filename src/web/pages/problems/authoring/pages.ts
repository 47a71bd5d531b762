import type { Router } from "express";
import type { Site } from "../../../../actions/site.js";
import { batchFormPage } from "../batch/form.js";
import { batchPreviewPage } from "../batch/preview.js";
import { callsPage } from "./calls.js";
import { checklistPage } from "./checklist.js";
import { groupsPage } from "./groups.js";
import { judgingPage } from "./judging.js";
import { lifecyclePages } from "./lifecycle.js";
import { patternPages } from "./pattern.js";
import { programEditorPages } from "./programs.js";
import { rulesPage } from "./rules.js";
import { starterPage } from "./starter.js";
import { textPages } from "./texts.js";
import { unitTestsPage } from "./unit-tests.js";

export const AUTHORING_PAGES: readonly ((router: Router, site: Site) => void)[] = [
  lifecyclePages,
  textPages,
  programEditorPages,
  callsPage,
  unitTestsPage,
  patternPages,
  starterPage,
  judgingPage,
  rulesPage,
  groupsPage,
  checklistPage,
  batchFormPage,
  batchPreviewPage,
];
