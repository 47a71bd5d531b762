import type { Router } from "express";
import type { Site } from "../../../actions/site.js";
import { standingsCsvPage } from "./standings-csv.js";
import { contestSubmissionPages } from "./submissions.js";
import { feedPages } from "./feed.js";

export const CONTEST_PAGES: readonly ((router: Router, site: Site) => void)[] = [
  standingsCsvPage,
  contestSubmissionPages,
  feedPages,
];
