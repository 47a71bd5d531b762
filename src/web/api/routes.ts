import { ACCOUNT_ROUTES } from "./accounts/accounts.js";
import { PRIVACY_ROUTES } from "./accounts/privacy.js";
import { CONTEST_ROUTES } from "./contests/index.js";
import { COURSE_ROUTES } from "./courses/index.js";
import { OPERATIONS_ROUTES } from "./operations/operations.js";
import { AUTHORING_ROUTES } from "./problems/authoring/authoring.js";
import { CALL_ROUTES } from "./problems/authoring/calls.js";
import { CHECKLIST_ROUTES } from "./problems/authoring/checklist.js";
import { PATTERN_ROUTES } from "./problems/authoring/pattern.js";
import { AUTHOR_PROGRAM_ROUTES } from "./problems/authoring/programs.js";
import { UNIT_TEST_ROUTES } from "./problems/authoring/unit-tests.js";
import { EXPORT_ROUTES } from "./problems/export.js";
import { IMPORT_ROUTES } from "./problems/imports.js";
import { PROBLEM_ROUTES } from "./problems/problems.js";
import { STARTER_ROUTES } from "./problems/starters.js";
import { HARDENING_ROUTES } from "./problems/tests/hardening.js";
import { TEST_ROUTES } from "./problems/tests/tests.js";
import type { Route } from "./route.js";
import { ATTEMPT_ROUTES } from "./submissions/attempts.js";
import { DRAFT_ROUTES } from "./submissions/drafts.js";
import { LEADERBOARD_ROUTES } from "./submissions/leaderboard.js";
import { SUBMISSION_LIST_ROUTES } from "./submissions/list.js";
import { PROGRAM_ROUTES } from "./submissions/programs.js";
import { SUBMISSION_ROUTES } from "./submissions/submissions.js";
import { LIST_ROUTES } from "./training/lists.js";

/** Under the tags of the OpenAPI document. */
export const API_SECTIONS: Readonly<Record<string, readonly Route[]>> = {
  Problems: PROBLEM_ROUTES,
  Authoring: [
    ...AUTHORING_ROUTES,
    ...AUTHOR_PROGRAM_ROUTES,
    ...CALL_ROUTES,
    ...PATTERN_ROUTES,
    ...UNIT_TEST_ROUTES,
    ...STARTER_ROUTES,
    ...CHECKLIST_ROUTES,
  ],
  Submissions: [...ATTEMPT_ROUTES, ...PROGRAM_ROUTES, ...SUBMISSION_LIST_ROUTES, ...SUBMISSION_ROUTES],
  Drafts: DRAFT_ROUTES,
  Tests: [...TEST_ROUTES, ...HARDENING_ROUTES],
  Packages: [...IMPORT_ROUTES, ...EXPORT_ROUTES],
  Leaderboard: LEADERBOARD_ROUTES,
  Contests: CONTEST_ROUTES,
  Courses: COURSE_ROUTES,
  Lists: LIST_ROUTES,
  Accounts: [...ACCOUNT_ROUTES, ...PRIVACY_ROUTES],
  Operations: OPERATIONS_ROUTES,
};

export const API_ROUTES: readonly Route[] = Object.values(API_SECTIONS).flat();
