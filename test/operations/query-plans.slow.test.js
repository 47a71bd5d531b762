// The site gathers no statistics, so SQLite plans a statement the same way however many rows there are.
import { expect, it, vi } from "vitest";
import { followClock } from "../../src/actions/contests/changed.js";
import { contestOn, enter } from "../support/contests.js";
import { answer } from "../support/site.js";
import { routesOf, stage } from "../support/stage.js";

/** These hold what staff set up, or the work that is waiting. Any other table grows with the site's use. */
const SMALL = [
  "problems",
  "problem_words",
  "unindexed_problems",
  "contests",
  "contest_problems",
  "courses",
  "training_lists",
  "jobs",
  "disputes",
  "worker_tokens",
  "worker_languages",
];

const BOUNDED = [
  // These indexes hold only a few rows.
  /INDEX (admins|unfolded_usernames|unfolded_nicknames):/,
  // These are in the order of the list, and are left when the page is full.
  /INDEX (listed_users|communal_users): .* ORDER BY username LIMIT/,
  /INDEX practice_ranking: .* reached LIMIT/,
  /^SCAN audit_log: (?!.* WHERE ).* ORDER BY audit_log.id DESC LIMIT/,
  // It is run only to mend a deferred foreign key, and there are none.
  /^SCAN clarifications: INSERT INTO contest_problems/,
];

const FILTERS = ["problem=sum", "verdict=WA", "problem=sum&verdict=WA"];
const LISTS = ["", "user=owner&", "contest=frozen&", "contest=frozen&participant=owner&"].flatMap((scope) =>
  ["page=2", ...FILTERS].map((filter) => `GET api/submissions?${scope}${filter}`),
);
const OTHERS = ["GET api/users?search=own", "GET api/users/nobody", "GET api/leaderboard?page=2"];

/** A plan names a table by its alias. */
function tableOf(name, sql) {
  return sql.match(new RegExp(`(\\w+) AS ${name}\\b(?<=(?:FROM|JOIN|,) +\\w+ AS \\w+)`))?.[1] ?? name;
}

/** Gives the function that lists the steps that read a whole growing table, in all that has been run since. */
function watchPlans(db) {
  const explain = db.all.bind(db);
  const tables = explain("SELECT name FROM sqlite_schema WHERE type = 'table'").map(({ name }) => name);
  const spies = ["get", "all", "run", "insert"].map((method) => vi.spyOn(db, method));
  return () => {
    const statements = new Map(
      spies.flatMap(({ mock }) => mock.calls.map(([sql, ...values]) => [sql, values])),
    );
    for (const spy of spies) spy.mockRestore();
    return [...statements].flatMap(([sql, values]) =>
      explain(`EXPLAIN QUERY PLAN ${sql}`, ...values).flatMap(({ detail }) => {
        const [, scanned, indexed] = detail.match(/^SCAN (\w+)|^SEARCH (\w+) USING AUTOMATIC/) ?? [];
        const table = (scanned ?? indexed) && tableOf(scanned ?? indexed, sql);
        return tables.includes(table) && !SMALL.includes(table)
          ? `${detail}: ${sql.replace(/\s+/g, " ")}`
          : [];
      }),
    );
  };
}

const staged = await stage();

it("notices a scan, also under an alias", () => {
  const scans = watchPlans(staged.site.db);
  staged.site.db.all("SELECT * FROM submissions AS own WHERE voided");
  expect(scans()).toEqual([expect.stringContaining("SCAN own")]);
});

it("reads no growing table whole, in any read, in submitting and judging, or at start-up", async () => {
  const { site, clients } = staged;
  enter(site, contestOn(site, { slug: "frozen", freezesAt: site.now() }), clients.owner);
  const scans = watchPlans(site.db);
  followClock(site)();
  const reads = routesOf(site).filter((route) => route.startsWith("GET"));
  for (const route of [...reads, ...LISTS, ...OTHERS])
    for (const part of ["visitor", "owner", "assistant", "instructor", "admin"])
      expect((await staged.request(clients[part], route)).status, route).toBeLessThan(500);
  await answer(await clients.classmate.signIn());
  expect((await clients.admin.api("PATCH", "/contests/frozen", { penaltyMinutes: 1 })).status).toBe(200);
  expect(scans().filter((step) => !BOUNDED.some((allowed) => allowed.test(step)))).toEqual([]);
});
