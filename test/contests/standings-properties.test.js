import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { readRankHistories } from "../../src/actions/contests/rank-history.js";
import { readReveal } from "../../src/actions/contests/reveal.js";
import { readStandings } from "../../src/actions/contests/standings.js";
import { standingsCsv } from "../../src/actions/contests/standings-csv.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { SCORINGS } from "../../src/rules/contests/formats/index.js";
import { insertUser } from "../../src/store/accounts/users.js";
import { updateContest } from "../../src/store/contests/contests.js";
import { insertMember, insertParticipant } from "../../src/store/contests/participants.js";
import { setVoided } from "../../src/store/submissions/submissions.js";
import { contestOn, MINUTE } from "../support/contests.js";
import { judge, run } from "../support/runs.js";
import { serve } from "../support/site.js";
import { expectedRows } from "./standings-oracle.js";

const START = Date.UTC(2030, 0, 1);
const FREEZE = START + 6 * MINUTE;
const TIMES = { startsAt: START, freezesAt: FREEZE, endsAt: START + 10 * MINUTE };

let site;
let now = START;
let users = 0;

beforeAll(async () => {
  ({ site } = await serve({ now: () => now }));
  site.db.run("PRAGMA synchronous = OFF");
});

const pick = (list, index) => list[index % list.length];
const outcome = fc.oneof(
  fc.constantFrom("CE", "JE", [30, 70]),
  fc.tuple(fc.constantFrom(0, 12.5, 30), fc.constantFrom(0, 70)),
);
const maybeOutcome = fc.option(outcome, { nil: undefined });
// Few distinct times, so that ties and the window's edges come up.
const submission = fc.record({
  kind: fc.constant("submit"),
  index: fc.nat(),
  column: fc.nat(1),
  at: fc.integer({ min: -1, max: 22 }).map((halves) => START + (halves * MINUTE) / 2),
  outcome: maybeOutcome,
});

const EDITS = {
  submit(model, { index, ...made }) {
    const team = pick(model.teams, index);
    const id = run(site, model.contest, { ...made, userId: team.userId, participantId: team.id });
    model.runs.push({ ...made, id, team });
  },
  rejudge(model, { index, outcome }) {
    const target = pick(model.runs, index);
    if (target) judge(site, Object.assign(target, { outcome }).id, outcome);
  },
  void(model, { index }) {
    const target = pick(model.runs, index);
    if (target) setVoided(site.db, target.id, Object.assign(target, { voided: !target.voided }).voided);
  },
  join(model) {
    const name = `user${++users}`;
    const userId = insertUser(site.db, { username: name, role: "student", passwordHash: "", now });
    const id = insertParticipant(site.db, model.contest.id, {});
    insertMember(site.db, id, userId);
    model.teams.push({ id, userId, name, unranked: false, extraMs: 0 });
  },
  leave(model) {
    const idle = model.teams.slice(1).find((team) => model.runs.every((made) => made.team !== team));
    site.db.run("DELETE FROM participants WHERE id = ?", idle?.id ?? 0);
    model.teams = model.teams.filter((team) => team !== idle);
  },
  rename(model, { index }) {
    const team = Object.assign(pick(model.teams, index), { name: `user${++users}` });
    site.db.run("UPDATE users SET username = ? WHERE id = ?", team.name, team.userId);
  },
  treat(model, { index }) {
    const team = Object.assign(pick(model.teams, index), {
      unranked: index % 3 === 0,
      extraMs: (index % 2) * MINUTE,
    });
    site.db.run(
      "UPDATE participants SET unranked = ?, extra_ms = ? WHERE id = ?",
      +team.unranked,
      team.extraMs,
      team.id,
    );
  },
  settings(model, { index }) {
    Object.assign(model.contest, { startsAt: START + (index % 3) * MINUTE, penaltyMinutes: index % 21 });
    updateContest(site.db, model.contest.id, model.contest);
  },
};

const edit = fc.oneof(
  submission,
  fc.record({ kind: fc.constantFrom(...Object.keys(EDITS).slice(1)), index: fc.nat(), outcome }),
);
const submissions = fc.array(submission, { maxLength: 30, size: "max" });

function start(scoring, made) {
  now = START + 60 * MINUTE;
  const model = { contest: contestOn(site, { scoring, ...TIMES }), teams: [], runs: [] };
  for (let count = 0; count < 4; count++) EDITS.join(model);
  for (const one of made) EDITS.submit(model, one);
  return model;
}

const read = ({ contest }, actor) => readStandings(site, actor, contest.slug, { page: 1, limit: 100 });
const byId = (rows) => rows.toSorted((a, b) => a.participantId - b.participantId);

describe.each(SCORINGS)("%s", (scoring) => {
  it("updates to what the rules give from scratch, whatever is changed", () => {
    const property = fc.property(
      submissions,
      fc.array(edit, { maxLength: 20, size: "max" }),
      (made, edits) => {
        const model = start(scoring, made);
        for (const change of edits) {
          EDITS[change.kind](model, change);
          const { rows } = read(model, OPERATOR);
          expect(byId(rows)).toMatchObject(expectedRows(model));
          const ranks = rows.flatMap(({ rank }) => rank ?? []);
          expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
          const hiddenFromMs = FREEZE - model.contest.startsAt;
          expect(byId(read(model).rows)).toMatchObject(expectedRows(model, { hiddenFromMs }));
        }
        const updated = read(model);
        site.caches.liveStandings.clear();
        expect(read(model)).toEqual(updated);
      },
    );
    fc.assert(property, { numRuns: 25 });
  });

  it("shows the public the same, whatever the withheld verdicts are", async () => {
    const outcomes = fc.array(outcome, { minLength: 30, maxLength: 30 });
    const property = fc.asyncProperty(submissions, outcomes, async (made, others) => {
      const model = start(scoring, made);
      now = START + 9 * MINUTE;
      const { slug } = model.contest;
      const seen = async () =>
        JSON.stringify([
          read(model),
          readRankHistories(site, undefined, slug),
          await standingsCsv(site, undefined, slug, {}),
        ]);
      const before = await seen();
      for (const [index, { id, at }] of model.runs.entries())
        if (at >= FREEZE || scoring === "oi") judge(site, id, others[index]);
      expect(await seen()).toBe(before);
      site.caches.liveStandings.clear();
      expect(await seen()).toBe(before);
    });
    await fc.assert(property, { numRuns: 25 });
  });

  it("reveals from the frozen standings to the final ones, from the bottom up", () => {
    const property = fc.property(submissions, (made) => {
      const model = start(scoring, made);
      const after = (step) => readReveal(site, OPERATOR, model.contest.slug, step);
      const { steps, rows } = after(0);
      expect(rows).toEqual(read(model).rows);
      for (const [index, { participantId, from, to }] of steps.entries()) {
        const order = after(index).rows.map((row) => row.participantId);
        expect(order[from]).toBe(participantId);
        expect(after(index + 1).rows[to].participantId).toBe(participantId);
        for (const later of steps.slice(index))
          expect(order.indexOf(later.participantId)).toBeLessThanOrEqual(from);
      }
      const final = read(model, OPERATOR);
      expect(after(steps.length)).toMatchObject({ rows: final.rows, problems: final.problems });
    });
    fc.assert(property, { numRuns: 25 });
  });

  it("plots the rank that each had at the end of every minute", () => {
    const property = fc.property(submissions, (made) => {
      const model = start(scoring, made);
      const histories = byId(readRankHistories(site, OPERATOR, model.contest.slug));
      for (let minute = 0; minute < 10; minute++) {
        const plotted = histories.map(({ steps }) => steps.findLast((step) => step.minute <= minute).rank);
        expect(plotted).toEqual(
          expectedRows(model, { untilMs: (minute + 1) * MINUTE - 1 }).map(({ rank }) => rank),
        );
      }
    });
    fc.assert(property, { numRuns: 25 });
  });
});
