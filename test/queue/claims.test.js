import fc from "fast-check";
import { expect, test } from "vitest";
import { Database } from "../../src/store/database.js";
import {
  claimJob,
  deleteClaimedJob,
  insertJob,
  jobStatus,
  releaseFailedJob,
} from "../../src/store/judging/jobs.js";

const NOW = 1000;

/** A queue alone, without the rows that its jobs refer to. */
function emptyQueue() {
  const db = new Database(":memory:");
  db.run("PRAGMA foreign_keys = OFF");
  const owners = new Map();
  const queue = (submissionId, lane) =>
    insertJob(db, { lane, submissionId, versionId: 1, order: { kind: "judge" } });
  const claim = (lane = "programs", now = NOW) => claimJob(db, lane, now, now + 10);
  return {
    db,
    queue,
    claim,
    owners,
    submit(user, lane = "programs") {
      const id = db.insert(
        "INSERT INTO submissions (user_id, problem_id, kind, created_at, work_json) VALUES (?, 1, 'program', 0, '{}')",
        user,
      );
      owners.set(id, user);
      queue(id, lane);
      return id;
    },
    judgeNext() {
      const job = claim();
      if (job) deleteClaimedJob(db, job);
      return job?.submissionId;
    },
  };
}

test("one program is next after the running one of a student who queued fifty", () => {
  const { db, submit, claim } = emptyQueue();
  for (let count = 0; count < 50; count++) submit(1);
  const running = claim();
  const single = submit(2);
  deleteClaimedJob(db, running);
  expect(claim().submissionId).toBe(single);
});

test("slots that are free together go to different students", () => {
  const { submit, claim } = emptyQueue();
  const [first, second, other] = [submit(1), submit(1), submit(2)];
  expect([claim(), claim(), claim()].map((job) => job.submissionId)).toEqual([first, other, second]);
});

test("no one is served twice while another waits, and each is served oldest first", () => {
  const steps = fc.array(fc.option(fc.integer({ min: 1, max: 4 }), { freq: 3 }), {
    maxLength: 80,
    size: "max",
  });
  fc.assert(
    fc.property(steps, (users) => {
      const { db, submit, judgeNext, owners } = emptyQueue();
      const waiting = [];
      const wentAheadOf = new Map([1, 2, 3, 4].map((user) => [user, new Set()]));
      for (const user of users) {
        if (user) waiting.push(submit(user));
        if (user || waiting.length === 0) continue;
        const id = judgeNext();
        const owner = owners.get(id);
        expect(id).toBe(waiting.find((other) => owners.get(other) === owner));
        waiting.splice(waiting.indexOf(id), 1);
        for (const other of new Set(waiting.map((each) => owners.get(each)))) {
          expect(wentAheadOf.get(other)).not.toContain(owner);
          wentAheadOf.get(other).add(owner);
        }
        wentAheadOf.get(owner).clear();
      }
      db.close();
    }),
  );
});

test("background work starts only once no fresh program waits", () => {
  const { submit, claim } = emptyQueue();
  const old = submit(1, "background");
  submit(2);
  submit(3, "answers");
  expect(claim("background")).toBeUndefined();
  claim();
  expect(claim("background").submissionId).toBe(old);
});

test("the jobs of a submission run in order, across lanes and retries", () => {
  const { db, submit, queue, claim } = emptyQueue();
  const id = submit(1);
  queue(id, "background");
  queue(id, "background");
  const fresh = claim();
  expect(claim("background")).toBeUndefined();
  deleteClaimedJob(db, fresh);
  const second = claim("background");
  expect(claim("background")).toBeUndefined();
  releaseFailedJob(db, second);
  expect(claim("background")).toMatchObject({ id: second.id, failures: 1 });
});

test("a lapsed lease passes the job on, and its first holder can no longer end it", () => {
  const { db, submit, claim } = emptyQueue();
  const id = submit(1);
  expect(jobStatus(db, id, NOW)).toBe("queued");
  const lapsed = claim();
  expect(jobStatus(db, id, NOW)).toBe("running");
  const taken = claim("programs", NOW + 10);
  expect([deleteClaimedJob(db, lapsed), deleteClaimedJob(db, taken)]).toEqual([false, true]);
  expect(jobStatus(db, id, NOW)).toBeUndefined();
});

test("a program that a judge cannot take holds up no other language and no later lane", () => {
  const { db, submit } = emptyQueue();
  const written = (language, lane) => {
    const id = submit(1, lane);
    db.run("UPDATE submissions SET work_json = ? WHERE id = ?", JSON.stringify({ language }), id);
    return id;
  };
  const [java, c, rejudged] = [written("java"), written("c"), written("c", "background")];
  const take = (lane, language) => claimJob(db, lane, NOW, NOW + 10, [language])?.submissionId;
  expect(take("background", "c")).toBeUndefined();
  expect([take("programs", "c"), take("programs", "c")]).toEqual([c, undefined]);
  expect(take("background", "c")).toBe(rejudged);
  expect(take("programs", "java")).toBe(java);
});
