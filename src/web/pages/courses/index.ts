import type { Router } from "express";
import type { Site } from "../../../actions/site.js";
import { activationPages } from "./activation.js";
import { assignmentSettingsPages } from "./assignment-settings.js";
import { assignmentPages } from "./assignments.js";
import { commentPages } from "./comments.js";
import { diffPages } from "./diff.js";
import { gradebookPages } from "./gradebook.js";
import { gradingPages } from "./grading.js";
import { courseLeaderboardPages } from "./leaderboard.js";
import { courseListPages } from "./list.js";
import { coursePeoplePages } from "./people.js";
import { progressPages } from "./progress.js";
import { rosterPages } from "./roster.js";
import { courseSettingsPages } from "./settings.js";
import { similarPages } from "./similar.js";

export const COURSE_PAGES: readonly ((router: Router, site: Site) => void)[] = [
  assignmentPages,
  assignmentSettingsPages,
  commentPages,
  diffPages,
  gradebookPages,
  gradingPages,
  progressPages,
  courseListPages,
  courseSettingsPages,
  coursePeoplePages,
  courseLeaderboardPages,
  similarPages,
  rosterPages,
  activationPages,
];
