import { ACCOUNT_ROUTES } from "./accounts.js";
import { ATTEMPT_ROUTES } from "./attempts.js";
import { AUTHOR_PROGRAM_ROUTES } from "./author-programs.js";
import { AUTHORING_ROUTES } from "./authoring.js";
import { CHECKLIST_ROUTES } from "./checklist.js";
import { CONTEST_ROUTES } from "./contests/index.js";
import { COURSE_ROUTES } from "./courses/index.js";
import { DRAFT_ROUTES } from "./drafts.js";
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

/** Under the tags of the OpenAPI document. */
export const API_SECTIONS: Readonly<Record<string, readonly Route[]>> = {
  Problems: PROBLEM_ROUTES,
  Authoring: [...AUTHORING_ROUTES, ...AUTHOR_PROGRAM_ROUTES, ...CHECKLIST_ROUTES],
  Submissions: [...ATTEMPT_ROUTES, ...PROGRAM_ROUTES, ...SUBMISSION_LIST_ROUTES, ...SUBMISSION_ROUTES],
  Drafts: DRAFT_ROUTES,
  Tests: [...TEST_ROUTES, ...HARDENING_ROUTES],
  Packages: [...IMPORT_ROUTES, ...EXPORT_ROUTES],
  Leaderboard: LEADERBOARD_ROUTES,
  Contests: CONTEST_ROUTES,
  Courses: COURSE_ROUTES,
  Accounts: [...ACCOUNT_ROUTES, ...PRIVACY_ROUTES],
  Operations: OPERATIONS_ROUTES,
};

export const API_ROUTES: readonly Route[] = Object.values(API_SECTIONS).flat();
