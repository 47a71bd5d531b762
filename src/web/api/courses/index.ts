import type { Route } from "../route.js";
import { ASSIGNMENT_ROUTES } from "./assignments.js";
import { COMMENT_ROUTES } from "./comments.js";
import { DIFF_ROUTES } from "./diff.js";
import { EXTENSION_ROUTES } from "./extensions.js";
import { GRADE_ROUTES } from "./grades.js";
import { COURSE_LEADERBOARD_ROUTES } from "./leaderboard.js";
import { COURSE_PEOPLE_ROUTES } from "./people.js";
import { PROGRESS_ROUTES } from "./progress.js";
import { ROSTER_ROUTES } from "./roster.js";
import { COURSE_SETUP_ROUTES } from "./setup.js";
import { SIMILAR_ROUTES } from "./similar.js";

export const COURSE_ROUTES: readonly Route[] = [
  ...ASSIGNMENT_ROUTES,
  ...EXTENSION_ROUTES,
  ...COMMENT_ROUTES,
  ...DIFF_ROUTES,
  ...GRADE_ROUTES,
  ...PROGRESS_ROUTES,
  ...COURSE_SETUP_ROUTES,
  ...COURSE_PEOPLE_ROUTES,
  ...COURSE_LEADERBOARD_ROUTES,
  ...SIMILAR_ROUTES,
  ...ROSTER_ROUTES,
];
