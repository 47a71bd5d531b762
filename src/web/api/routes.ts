import { ACCOUNT_ROUTES } from "./accounts.js";
import { ATTEMPT_ROUTES } from "./attempts.js";
import { AUTHOR_PROGRAM_ROUTES } from "./author-programs.js";
import { AUTHORING_ROUTES } from "./authoring.js";
import { CHECKLIST_ROUTES } from "./checklist.js";
import { CONTEST_ROUTES } from "./contests/index.js";
import { COURSE_ROUTES } from "./courses/index.js";
import { EXPORT_ROUTES } from "./export.js";
import { HARDENING_ROUTES } from "./hardening.js";
import { IMPORT_ROUTES } from "./imports.js";
import { LEADERBOARD_ROUTES } from "./leaderboard.js";
import { OPERATIONS_ROUTES } from "./operations.js";
import { PRIVACY_ROUTES } from "./privacy.js";
import { PROBLEM_ROUTES } from "./problems.js";
import { PROGRAM_ROUTES } from "./programs.js";
import type { Route } from "./route.js";
import { SUBMISSION_LIST_ROUTES } from "./submission-list.js";
import { SUBMISSION_ROUTES } from "./submissions.js";
import { TEST_ROUTES } from "./tests.js";

export const API_ROUTES: readonly Route[] = [
  ...PROBLEM_ROUTES,
  ...AUTHORING_ROUTES,
  ...AUTHOR_PROGRAM_ROUTES,
  ...CHECKLIST_ROUTES,
  ...ATTEMPT_ROUTES,
  ...PROGRAM_ROUTES,
  ...SUBMISSION_LIST_ROUTES,
  ...SUBMISSION_ROUTES,
  ...TEST_ROUTES,
  ...HARDENING_ROUTES,
  ...IMPORT_ROUTES,
  ...EXPORT_ROUTES,
  ...LEADERBOARD_ROUTES,
  ...CONTEST_ROUTES,
  ...COURSE_ROUTES,
  ...ACCOUNT_ROUTES,
  ...PRIVACY_ROUTES,
  ...OPERATIONS_ROUTES,
];
