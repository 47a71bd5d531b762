// Every route, tried as every role. A new route fails here until it is given a row.
import { beforeAll, expect, it } from "vitest";
import { CAST, routesOf, stage } from "../support/stage.js";

const ANYONE = ["visitor", ...Object.keys(CAST)];
const SIGNED_IN = ANYONE.slice(1);
const OWNER = ["owner"];
const ADMIN = ["admin"];
const NOBODY = [];
/** On the site. */
const STAFF = ["otherInstructor", "instructor", "admin"];
/** In the course. */
const TEACHERS = ["instructor", "admin"];
const GRADERS = ["assistant", ...TEACHERS];
const MEMBERS = ["classmate", "owner", ...GRADERS];

/** See `stage` for what the parameters in these paths stand for. */
const ALLOWED = [
  [
    GRADERS,
    `
    GET /courses/:slug/grades  GET /courses/:slug/grades.csv  GET /courses/:slug/sources.zip
    GET api/courses/:slug/grades  GET api/courses/:slug/grades.csv  GET api/courses/:slug/sources.zip
    GET /courses/:slug/assignments/:assignment/grades  GET api/courses/:slug/assignments/:assignment/grades
    GET /courses/:slug/assignments/:assignment/grades.csv  GET api/courses/:slug/assignments/:assignment/grades.csv
    GET /courses/:slug/assignments/:assignment/sources.zip  GET api/courses/:slug/assignments/:assignment/sources.zip
    GET /courses/:slug/assignments/:assignment/grades/:username/:problem
    POST /courses/:slug/assignments/:assignment/grades/:username/:problem
    GET api/courses/:slug/assignments/:assignment/grades/:username/:problem
    POST api/courses/:slug/assignments/:assignment/grades/:username/:problem/override
    DELETE api/courses/:slug/assignments/:assignment/grades/:username/:problem/override`,
  ],
  [
    TEACHERS,
    `
    GET /courses/:slug/assignments/:assignment/regrade  POST /courses/:slug/assignments/:assignment/regrade
    GET api/courses/:slug/assignments/:assignment/regrade  POST api/courses/:slug/assignments/:assignment/regrade`,
  ],
  [
    [...OWNER, ...GRADERS],
    `
    GET /submissions/:id/diff  GET api/submissions/:id/diff
    GET api/submissions/:id/comments  POST api/submissions/:id/comments/read`,
  ],
  [
    GRADERS,
    `
    POST /submissions/:id/comments  POST api/submissions/:id/comments
    GET /courses/:slug/assignments/:assignment/progress  GET api/courses/:slug/assignments/:assignment/progress`,
  ],
  [
    ["assistant"],
    `
    POST /submissions/:id/comments/:comment
    PATCH api/submissions/:id/comments/:comment  DELETE api/submissions/:id/comments/:comment`,
  ],
  [SIGNED_IN, "GET api/unread-comments"],
  [
    ANYONE,
    `
    GET /  GET /problems  GET /problems/:slug  GET /problems/:slug/editorial  GET /problems/:slug/samples/:name/:file
    GET /leaderboard  GET /users/:username  GET /sign-in  POST /sign-in  GET /register  POST /register  POST /sign-out
    GET /contests/:slug/standings  GET /contests/:slug/standings/board  GET /contests/:slug/projector
    GET /contests  GET api/contests  GET api/contests/:slug
    GET /problems/:slug/run  GET /problems/:slug/files  GET api/problems/:slug/starters  GET /problems/:slug/submissions  GET api/languages  POST api/sign-in
    GET /problems/:slug/attachments/:name  GET api/problems/:slug/attachments/:name
    GET api/contests/:slug/standings  GET api/contests/:slug/standings.csv  GET /contests/:slug/standings.csv
    GET api/problems  GET api/problems/:slug  GET api/leaderboard  GET api/users/:username`,
  ],
  [
    SIGNED_IN,
    `
    GET /contests/:slug/submissions
    GET /problems/:slug/drafts  POST /problems/:slug/drafts  GET /problems/:slug/drafts/sync  POST /problems/:slug/drafts/sync
    GET api/problems/:slug/drafts  POST api/problems/:slug/drafts  DELETE api/problems/:slug/drafts
    POST /problems/:slug/attempts  GET /submissions  GET /account  POST /account/password  POST /account/tokens
    POST /problems/:slug/submissions  POST /problems/:slug/run  POST /problems/:slug/files  POST api/problems/:slug/submissions  POST api/problems/:slug/runs
    POST api/problems/:slug/attempts  GET api/submissions  GET api/me  POST api/me/password  GET api/tokens  POST api/tokens`,
  ],
  [
    OWNER,
    `
    GET /attempts/:id/inputs.zip  GET /attempts/:id/inputs/:name  POST /attempts/:id/answers
    GET api/attempts/:id/inputs.zip  GET api/attempts/:id/inputs/:name  POST api/attempts/:id/answers
    POST api/attempts/:id/answer-files`,
  ],
  [[...OWNER, ...ADMIN], "POST /account/tokens/:id/revoke  DELETE api/tokens/:id"],
  // The open homework keeps the editorial shut, even for the owner.
  [STAFF, "GET /problems/:slug/files/:document/*path  GET api/problems/:slug/editorial"],
  [
    [...OWNER, ...GRADERS],
    `
    GET /submissions/:id/source.zip  GET api/submissions/:id/source.zip
    GET /submissions/:id  GET /submissions/:id/answers/:name/:file  GET /submissions/:id/source  GET /submissions/:id/place
    POST /submissions/:id/dispute  POST api/submissions/:id/dispute
    GET api/submissions/:id  GET api/submissions/:id/answers/:name/:file  GET api/submissions/:id/source
    GET /submissions/:id/failures/:name/:file  GET api/submissions/:id/failures/:name/:file`,
  ],
  [
    TEACHERS,
    `
    POST /submissions/:id/solver  POST api/submissions/:id/solver
    POST /submissions/:id/void  PATCH api/submissions/:id  POST /submissions/:id/rejudge  POST api/submissions/:id/rejudge
    GET /manage/users/:username  POST /manage/users/:username  PATCH api/users/:username`,
  ],
  [
    STAFF,
    `
    GET /problems/:slug/export  GET /problems/:slug/export.zip  GET api/problems/:slug/export  GET api/problems/:slug/export.zip
    GET /problems/:slug/settings  POST /problems/:slug/settings  POST /account/view
    GET /problems/:slug/tests  GET /problems/:slug/tests.zip  GET /problems/:slug/versions  GET /problems/:slug/tests/:name
    GET /problems/:slug/tests/:name/input  GET /problems/:slug/tests/:name/answer  
    POST /problems/:slug/tests  POST /problems/:slug/tests/:name
    GET /manage/judge  GET api/judge-errors
    GET /contests/:slug/reveal  POST /contests/:slug/unfreeze  POST api/contests/:slug/unfreeze
    GET /new-contest  POST /new-contest  GET /contests/:slug/settings  POST /contests/:slug/settings
    POST /contests/:slug/delete  POST api/contests  PATCH api/contests/:slug  DELETE api/contests/:slug
    GET /import/contest  POST /import/contest  POST api/imports/contest  GET /contests/:slug/export
    GET /contests/:slug/event-feed  GET api/contests/:slug/export  GET api/contests/:slug/event-feed
    GET /import  POST /import  POST /import/testlib  POST /import/publish  POST api/imports  GET api/testlib  POST api/testlib
    GET /new-problem  POST /new-problem  POST /problems/:slug/copy  POST /problems/:slug/delete  GET /problems/:slug/edit/programs
    GET /problems/:slug/edit/statement  POST /problems/:slug/edit/statement  GET /problems/:slug/edit/editorial  POST /problems/:slug/edit/editorial
    GET /problems/:slug/edit/starter  POST /problems/:slug/edit/starter
    PATCH api/problems/:slug/edit/starter  PATCH api/problems/:slug/edit/handing-in
    GET /problems/:slug/edit/details  POST /problems/:slug/edit/details  GET /problems/:slug/edit/judging  POST /problems/:slug/edit/judging
    GET /problems/:slug/edit/rules  POST /problems/:slug/edit/rules
    GET /problems/:slug/edit/groups  POST /problems/:slug/edit/groups  GET /problems/:slug/edit/checklist  POST /problems/:slug/edit/checklist
    GET /problems/:slug/edit/programs/:role  POST /problems/:slug/edit/programs/:role
    POST api/problems  POST api/problems/:slug/copy  DELETE api/problems/:slug  GET api/problems/:slug/edit
    PATCH api/problems/:slug/edit/statement  PATCH api/problems/:slug/edit/editorial
    PATCH api/problems/:slug/edit/details  PATCH api/problems/:slug/edit/judging  PATCH api/problems/:slug/edit/rules
    PATCH api/problems/:slug/edit/groups  PATCH api/problems/:slug/edit/included
    GET api/problems/:slug/edit/checklist  POST api/problems/:slug/edit/checklist
    GET /problems/:slug/edit/unit-tests  POST /problems/:slug/edit/unit-tests  GET api/problems/:slug/edit/unit-tests
    POST api/problems/:slug/edit/unit-tests  PATCH api/problems/:slug/edit/unit-tests
    GET api/problems/:slug/edit/programs/:role  POST api/problems/:slug/edit/programs/:role
    GET /problems/:slug/edit/calls  POST /problems/:slug/edit/calls  GET api/problems/:slug/edit/calls  PATCH api/problems/:slug/edit/calls
    GET /problems/:slug/edit/pattern  POST /problems/:slug/edit/pattern  GET api/problems/:slug/edit/pattern
    PATCH api/problems/:slug/edit/pattern  DELETE api/problems/:slug/edit/pattern
    POST api/problems/:slug/edit/pattern/examples  DELETE api/problems/:slug/edit/pattern/reports/:report
    DELETE api/problems/:slug/edit/programs/:role
    GET /problems/:slug/report  GET api/problems/:slug/report  POST api/problems/:slug/tests/harden
    GET /edit-problems  POST /edit-problems  GET /edit-problems/preview  POST /edit-problems/preview  PATCH api/problems
    GET /manage/users  POST /manage/users  GET /manage/audit
    PATCH api/problems/:slug  GET api/users  GET api/audit
    GET api/problems/:slug/tests  GET api/problems/:slug/tests.zip  GET api/problems/:slug/versions
    GET api/problems/:slug/tests/:name  GET api/problems/:slug/tests/:name/input  GET api/problems/:slug/tests/:name/answer
    POST api/problems/:slug/tests  POST api/problems/:slug/tests/upload  POST api/problems/:slug/tests/generate
    PATCH api/problems/:slug/tests  POST api/problems/:slug/tests/remove
    PATCH api/problems/:slug/tests/:name  DELETE api/problems/:slug/tests/:name`,
  ],
  [
    ADMIN,
    `
    GET /manage/settings  POST /manage/settings  POST api/users  GET api/settings  PATCH api/settings
    GET /manage/operations  POST /manage/operations/tidy  GET api/operations  POST api/operations/tidy`,
  ],
  [ANYONE, "GET /contests/:slug  GET api/time"],
  [
    SIGNED_IN,
    `
    POST /contests/:slug  POST api/contests/:slug/participants  GET api/contests/:slug/participation
    DELETE api/contests/:slug/participation  POST api/contests/:slug/virtual  POST api/contests/:slug/virtual/end`,
  ],
  [
    STAFF,
    `
    GET /contests/:slug/participants  POST /contests/:slug/participants  GET /contests/:slug/participants/:id
    POST /contests/:slug/participants/:id  GET /contests/:slug/accounts  POST /contests/:slug/accounts
    GET api/contests/:slug/participants  POST api/contests/:slug/participants/list  POST api/contests/:slug/accounts
    POST api/contests/:slug/participants/course
    PATCH api/contests/:slug/participants/:id  DELETE api/contests/:slug/participants/:id/members/:name
    DELETE api/contests/:slug/participants/:id`,
  ],
  [OWNER, "POST api/contests/:slug/clarifications"],
  [
    [...OWNER, ...STAFF],
    `
    GET /contests/:slug/clarifications  POST /contests/:slug/clarifications
    GET api/contests/:slug/clarifications  POST api/contests/:slug/clarifications/read`,
  ],
  [
    STAFF,
    `
    GET /contests/:slug/clarifications/:id  POST /contests/:slug/clarifications/:id
    PATCH api/contests/:slug/clarifications/:id  POST api/contests/:slug/announcements
    GET /contests/:slug/judging  POST /contests/:slug/judging  GET api/contests/:slug/judging
    POST api/contests/:slug/retry  POST api/contests/:slug/rejudge`,
  ],
  [
    GRADERS,
    `
    GET /courses/:slug/assignments/:assignment/similar  POST /courses/:slug/assignments/:assignment/similar
    GET /courses/:slug/assignments/:assignment/similar/:first/:second
    GET api/courses/:slug/assignments/:assignment/similar/:problem
    PATCH api/courses/:slug/assignments/:assignment/similar/:problem`,
  ],
  [ANYONE, "GET /join"],
  [SIGNED_IN, "GET /courses  POST /join  GET api/courses  POST api/enrolments"],
  [STAFF, "GET /new-course  POST /new-course  POST api/courses"],
  [MEMBERS, "GET api/courses/:slug"],
  [GRADERS, "GET /courses/:slug/people  GET api/courses/:slug/people"],
  [
    TEACHERS,
    `
    GET /courses/:slug/settings  POST /courses/:slug/settings  POST /courses/:slug/delete
    POST /courses/:slug/people  GET /courses/:slug/people/:username  POST /courses/:slug/people/:username
    PATCH api/courses/:slug  DELETE api/courses/:slug  POST api/courses/:slug/people
    PATCH api/courses/:slug/people/:username  DELETE api/courses/:slug/people/:username`,
  ],
  [ANYONE, "GET /activate  POST /activate  POST api/activate"],
  [
    TEACHERS,
    `
    GET /courses/:slug/roster  POST /courses/:slug/roster  POST api/courses/:slug/roster
    GET /courses/:slug/slips  POST /courses/:slug/slips  POST api/courses/:slug/slips`,
  ],
  [SIGNED_IN, "POST /account/privacy  GET api/me/privacy  PATCH api/me/privacy"],
  [MEMBERS, "GET /courses/:slug/leaderboard  GET api/courses/:slug/leaderboard"],
  [TEACHERS, "POST /manage/users/:username/nickname  POST api/users/:username/nickname"],
  [
    ADMIN,
    `
    GET /manage/users/:username/data.zip  GET /manage/users/:username/erase  POST /manage/users/:username/erase
    GET api/users/:username/data.zip  POST api/users/:username/erase`,
  ],
  [
    MEMBERS,
    `
    GET /courses/:slug  GET api/courses/:slug/assignments
    GET /courses/:slug/assignments/:assignment  GET api/courses/:slug/assignments/:assignment`,
  ],
  [
    GRADERS,
    `
    GET /courses/:slug/assignments/:assignment/extensions  POST /courses/:slug/assignments/:assignment/extensions
    GET api/courses/:slug/assignments/:assignment/extensions  POST api/courses/:slug/assignments/:assignment/extensions`,
  ],
  [
    TEACHERS,
    `
    GET /courses/:slug/new-assignment  POST /courses/:slug/new-assignment  POST api/courses/:slug/assignments
    GET /courses/:slug/assignments/:assignment/settings  POST /courses/:slug/assignments/:assignment/settings
    PATCH api/courses/:slug/assignments/:assignment  DELETE api/courses/:slug/assignments/:assignment
    POST /courses/:slug/assignments/:assignment/delete`,
  ],
  [ANYONE, "GET /lists  GET api/lists"],
  [STAFF, "GET /new-list  POST /new-list  POST api/lists"],
  [MEMBERS, "GET /lists/:list  GET api/lists/:list"],
  [GRADERS, "GET /lists/:list/students  GET api/lists/:list/students"],
  [
    TEACHERS,
    `
    GET /lists/:list/edit  POST /lists/:list/edit  POST /lists/:list/move  POST /lists/:list/delete
    GET /lists/:list/export.zip  GET api/lists/:list/export.zip
    GET api/lists/:list/edit  PATCH api/lists/:list  DELETE api/lists/:list`,
  ],
  [NOBODY, "GET /setup  POST /setup"],
].flatMap(([roles, routes]) =>
  routes
    .trim()
    .split(/\s{2,}/)
    .map((route) => [route, roles]),
);

/** Bodies that get past parsing, so that only access decides. Any other route is sent an empty one. */
const BODIES = {
  "POST api/lists": { title: "" },
  "POST api/courses/:slug/assignments": { title: "", dueAt: "", problems: [] },
  "POST api/courses/:slug/assignments/:assignment/extensions": { student: "", dueAt: null },
  "POST api/courses/:slug/assignments/:assignment/grades/:username/:problem/override": {
    points: 1,
    reason: "Why not",
  },
  "POST api/submissions/:id/comments": { line: 1, text: "Why?" },
  "PATCH api/submissions/:id/comments/:comment": { text: "Why?" },
  "PATCH api/courses/:slug/assignments/:assignment/similar/:problem": { starter: "" },
  "POST api/attempts/:id/answers": { outputs: {} },
  "PATCH api/submissions/:id": { voided: false },
  "POST /problems/:slug/tests": { _form: "paste" },
  "POST api/contests/:slug/clarifications": { text: "Why?" },
  "POST api/courses/:slug/people": { username: "owner" },
  "POST /account/view": { as: "staff" },
};

let staged;

beforeAll(async () => {
  staged = await stage();
});

async function isAllowed(client, route) {
  const { status, location } = await staged.request(client, route, BODIES[route]);
  expect(status, `${route} failed`).toBeLessThan(500);
  if (route === "POST /sign-out" && client.username) await client.signIn();
  return ![401, 403, 404].includes(status) && !location?.startsWith("/sign-in?next");
}

it("has a row for every route", () => {
  expect(ALLOWED.map(([route]) => route).sort()).toEqual(routesOf(staged.site).sort());
});

it.each(ALLOWED)("%s is open to exactly %j", async (route, roles) => {
  const admitted = [];
  for (const role of ANYONE) if (await isAllowed(staged.clients[role], route)) admitted.push(role);
  expect(admitted.sort()).toEqual([...roles].sort());
});

it("gives no secret test as a sample", async () => {
  expect((await staged.clients.owner.get("/problems/sum/samples/five/input")).status).toBe(404);
});

it("lets every member of the course, and no one else, hear of its changes", () => {
  expect(ANYONE.filter((role) => staged.hears(role, `course:${staged.course.id}`)).sort()).toEqual(
    [...MEMBERS].sort(),
  );
});
