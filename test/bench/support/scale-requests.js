// What the benchmark of scale asks of the sites that `fillSite` makes.
import { API_ROUTES } from "../../../dist/src/web/api/routes.js";
import { pageRouter } from "../../../dist/src/web/pages/router.js";

/** All of the first course. The student takes part in the contest that is on. */
export const READERS = {
  visitor: undefined,
  student: "user4",
  assistant: "user2",
  instructor: "user1",
  admin: "user200",
};

const SUBMISSION_FILTERS = [
  ...["page=20", "page=200", "verdict=AC", "verdict=MLE", "verdict=OLE", "problem=p28", "problem=p28&page=5"],
  ...["problem=p61", "problem=p28&verdict=WA", "problem=p28&verdict=OLE", "user=user5", "user=nobody"],
  "user=nick6&problem=p28&verdict=WA",
];
const CONTEST_FILTERS = ["page=10", "problem=p37", "verdict=OLE", "participant=user5"];
const USER_FILTERS = [
  "page=3",
  "search=user",
  "search=user19",
  "search=nobody",
  `search=${encodeURIComponent("學生")}`,
];

/** A deep page has the same number on both sites, and the smaller one reaches it. */
const QUERIES = {
  "/": ["progress=solved", "search=p1"],
  "/submissions": SUBMISSION_FILTERS,
  "api/submissions": [
    ...SUBMISSION_FILTERS.map((filter) => `${filter}&limit=50`),
    ...CONTEST_FILTERS.map((filter) => `contest=contest2&${filter}`),
  ],
  "/contests/:slug/submissions": CONTEST_FILTERS,
  "/problems/:slug/report": ["all=true"],
  "/leaderboard": ["page=19"],
  "api/leaderboard": ["page=9"],
  "/manage/users": USER_FILTERS,
  "api/users": USER_FILTERS,
  "/manage/audit": ["page=15"],
  "api/audit": ["page=8"],
};

/** Other values for the parameters: a nickname, no one, and a contest that is over. */
const OTHERS = [
  [/^(api)?\/users\/:username$/, ":username", ["nick6", "nobody"]],
  [/contests\/:slug(\/standings|\/reveal)?$/, ":slug", ["contest1"]],
];

function pathOf(pattern, { program, classmatesProgram, answers, attempt, input }) {
  const ids = { attempts: attempt, clarifications: 11, participants: 101 };
  return pattern
    .replace(
      ":id",
      ids[pattern.match(/(\w+)\/:id/)?.[1]] ?? (pattern.includes("/answers/") ? answers : program),
    )
    .replace("contests/:slug", "contests/contest2")
    .replace("courses/:slug", "courses/course1")
    .replace(":assignment", "week10")
    .replace(":first/:second", `${program}/${classmatesProgram}?problem=p28`)
    .replace(/:slug|:problem/, "p28")
    .replace(":role", "solver")
    .replace(":username", READERS.student)
    .replace(":document/*path", "editorial/plus.svg")
    .replace("attachments/:name", "attachments/notes.txt")
    .replace("inputs/:name", `inputs/${input}`)
    .replace(":name", "sample-1")
    .replace(":file", "input")
    .replace(/^api/, "/api/v1");
}

/** Every GET route of the site, and its variants. `path` takes the ids of one site's rows. */
export function readsOf(site) {
  const pages = pageRouter(site).stack.flatMap(({ route }) => (route?.methods.get ? route.path : []));
  const api = API_ROUTES.flatMap(({ method, path }) => (method === "get" ? `api${path}` : []));
  return [...pages, ...api].flatMap((route) =>
    [
      // All of a course's sources take several seconds.
      route.endsWith("sources.zip") ? `${route}?only=counted` : route,
      ...(QUERIES[route] ?? []).map((query) => `${route}?${query}`),
      ...OTHERS.flatMap(([routes, name, values]) =>
        routes.test(route) ? values.map((value) => route.replace(name, value)) : [],
      ),
    ].map((name) => ({ route, name, path: (ids) => pathOf(name, ids) })),
  );
}
