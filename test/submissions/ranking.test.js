import fc from "fast-check";
import { expect, test } from "vitest";
import { readLeaderboard } from "../../src/actions/submissions/leaderboard.js";
import { readProfile } from "../../src/actions/submissions/profiles.js";
import { Database } from "../../src/store/database.js";
import { savePackage } from "../../src/store/problems/problems.js";
import { insertVersion } from "../../src/store/problems/versions.js";
import { addSubmission, addUser, markVoided } from "./scores.js";

const SLUGS = ["a", "b", "c"];
const USERS = ["student1", "student2", "student3", "student4", "teacher"];
/** The model counts in whole thirtieths of a point, so it has no rounding to get wrong. */
const UNIT = 30;

const submissions = fc.array(
  fc.record({
    user: fc.constantFrom(...USERS),
    slug: fc.constantFrom(...SLUGS),
    units: fc.constantFrom(0, 3, 6, 9, 1000, 2000, 3000),
    fate: fc.constantFrom("counts", "counts", "counts", "counts", "voided", "queued", "JE"),
  }),
  { maxLength: 30, size: "max" },
);
const worlds = fc.record({
  submissions,
  hidden: fc.subarray(SLUGS, { maxLength: 1 }),
  disabled: fc.subarray(USERS, { maxLength: 1 }),
});

function siteOf({ submissions, hidden = [], disabled = [] }) {
  const db = new Database(":memory:");
  const site = { db, events: { publish() {} }, now: () => 0 };
  for (const slug of SLUGS) {
    const content = { title: { en: slug }, tags: [] };
    const problemId = savePackage(db, slug, "folder", { content, materials: {}, spec: {} });
    insertVersion(db, { problemId, spec: {}, change: {}, authorId: 0, now: 0 });
  }
  const accounts = new Map(
    USERS.map((name) => [name, addUser(site, name, name === "teacher" ? "instructor" : "student")]),
  );
  const ids = submissions.map(({ user, slug, units, fate }, at) =>
    addSubmission(site, accounts.get(user), slug, fate === "queued" ? undefined : units / UNIT, {
      at,
      verdict: fate === "JE" ? "JE" : undefined,
    }),
  );
  for (const [index, id] of ids.entries()) if (submissions[index].fate === "voided") markVoided(site, id);
  for (const slug of hidden) db.run("UPDATE problems SET hidden = 1 WHERE slug = ?", slug);
  for (const name of disabled) db.run("UPDATE users SET disabled = 1 WHERE username = ?", name);
  return site;
}

/** Replays the submissions one by one, noting each time that a total changes. */
function model({ submissions, hidden, disabled }) {
  const rows = new Map();
  for (const [at, { user, slug, units, fate }] of submissions.entries()) {
    if (fate !== "counts" || hidden.includes(slug) || user === "teacher" || disabled.includes(user)) continue;
    const row = rows.get(user) ?? { user, best: {}, steps: [] };
    rows.set(user, row);
    row.best[slug] = Math.max(row.best[slug] ?? 0, units);
    const total = Object.values(row.best).reduce((sum, best) => sum + best);
    if (total === row.total) continue;
    Object.assign(row, { total, reached: at });
    row.steps.push({ at, score: Number((total / UNIT).toFixed(6)) });
  }
  return [...rows.values()].sort((a, b) => b.total - a.total || a.reached - b.reached);
}

test("ranks, cells and histories equal those of a naive replay", () => {
  fc.assert(
    fc.property(worlds, (world) => {
      const site = siteOf(world);
      const board = readLeaderboard(site, undefined, { page: 1, limit: 10 });
      const expected = model(world);
      expect(board.rows).toMatchObject(
        expected.map(({ user, best, steps }, index) => ({
          rank: index + 1,
          user,
          score: steps.at(-1).score,
          solved: Object.values(best).filter((units) => units === 100 * UNIT).length,
          cells: SLUGS.filter((slug) => !world.hidden.includes(slug)).map((slug) => ({
            problem: slug,
            score: slug in best ? best[slug] / UNIT : null,
          })),
        })),
      );
      expect(board.histories).toEqual(expected.map(({ user, steps }) => ({ user, steps, mine: false })));
      for (const row of board.rows) expect(readProfile(site, undefined, row.user)).toMatchObject(row);
      site.db.close();
    }),
    { numRuns: 300 },
  );
});

test("0.1 + 0.2 does not overtake an earlier 0.3", () => {
  const site = siteOf({
    submissions: [
      { user: "student2", slug: "a", units: 9 },
      { user: "student1", slug: "a", units: 3 },
      { user: "student1", slug: "b", units: 6 },
    ],
  });
  expect(readLeaderboard(site, undefined, { page: 1, limit: 10 }).rows).toMatchObject([
    { user: "student2", score: 0.3 },
    { user: "student1", score: 0.3 },
  ]);
});
