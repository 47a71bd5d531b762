import { expect, test, vi } from "vitest";
import { Events } from "../../src/actions/events.js";
import { Task, Tasks } from "../../src/actions/tasks.js";
import { Refusal } from "../../src/rules/refusal.js";

class Counting extends Task {}
class Sorting extends Task {}

function newSite() {
  return { events: new Events(Date.now), log: { error: vi.fn() }, tasks: new Tasks() };
}

/** Starts a task whose work ends when the test says. */
function held(site, task = new Counting(site), start = (work) => site.tasks.start(task, work)) {
  const control = { task };
  control.started = start(new Promise((resolve, reject) => Object.assign(control, { resolve, reject })));
  return control;
}

test("a task tells its listeners of its progress and its result", async () => {
  const site = newSite();
  const { task, resolve } = held(site);
  const heard = [];
  site.events.subscribe(task.topic, () => heard.push([task.status, task.done, task.total, task.result]));
  task.onProgress(1, 2);
  resolve("two");
  await task.ended;
  expect(heard).toEqual([
    ["running", 1, 2, undefined],
    ["done", 1, 2, "two"],
  ]);
});

test.each([
  [new Refusal("conflict", "tests.error.stale"), "tests.error.stale", 0],
  [new Error("A secret path."), "site.error.internal", 1],
])("a late failure is kept, and only a refusal's reason is shown: %s", async (error, key, logged) => {
  const site = newSite();
  const task = new Counting(site);
  const { started, reject } = held(site, task, (work) => site.tasks.startAndWait(task, work, 0));
  await started;
  reject(error);
  await task.ended;
  expect(site.tasks.all(Counting)).toMatchObject([{ status: "failed", failure: { key } }]);
  expect(site.log.error).toHaveBeenCalledTimes(logged);
});

test("an early refusal is thrown, and leaves no task", async () => {
  const site = newSite();
  const refusal = new Refusal("conflict", "tests.error.stale");
  await expect(site.tasks.startAndWait(new Counting(site), Promise.reject(refusal))).rejects.toBe(refusal);
  expect(site.tasks.all(Counting)).toEqual([]);
});

test.each(["resolve", "reject"])("a stopped task stays stopped, should its work then %s", async (ending) => {
  const site = newSite();
  const { task, [ending]: end } = held(site);
  site.tasks.stopAll();
  end(new Error("Too late."));
  await task.ended;
  expect([task.status, task.signal.aborted, task.result]).toEqual(["stopped", true, undefined]);
  expect(site.log.error).not.toHaveBeenCalled();
});

test("a task stops and replaces an earlier one with its id", () => {
  const site = newSite();
  const [earlier, later] = [1, 2].map(() => held(site, new Counting(site, 1, {}, "same")).task);
  expect(site.tasks.all(Counting).map((task) => task === later)).toEqual([true]);
  expect([earlier.status, later.status]).toEqual(["stopped", "running"]);
});

test("an instructor finds only their own tasks of a kind, newest first", () => {
  const site = newSite();
  const tasks = [new Counting(site, 1), new Counting(site, 2), new Sorting(site, 1), new Counting(site, 1)];
  for (const task of tasks) held(site, task);
  const found = site.tasks.ownedBy({ id: 1, role: "instructor" }, Counting);
  expect(found.map(({ id }) => id)).toEqual([tasks[3].id, tasks[0].id]);
  expect(() => site.tasks.ownedBy({ id: 1, role: "student" }, Counting)).toThrow(Refusal);
});

test("old tasks make room, but not for another kind and not while they run", () => {
  const site = newSite();
  const [running, oldest, other] = [Counting, Counting, Sorting].map(
    (Kind) => held(site, new Kind(site)).task,
  );
  oldest.finish();
  other.finish();
  for (let count = 0; count < 150; count++) held(site).task.finish();
  const kept = new Set(site.tasks.all(Task));
  expect([running, oldest, other].map((task) => kept.has(task))).toEqual([true, false, true]);
});
