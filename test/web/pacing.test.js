import { expect, test } from "vitest";
import { Pacing } from "../../src/web/pacing.js";

/** The waits of a page whose topic changes again as soon as it has been told. */
function waitsOf(pacing, listeners, chance = 0) {
  let now = 0;
  return Array.from({ length: 8 }, () => {
    const wait = pacing.delay(now, listeners, chance);
    now += wait;
    return wait;
  });
}

test("a class hears of every change promptly", () => {
  expect(waitsOf(new Pacing(), 30)).toEqual([0, 150, 150, 150, 150, 150, 150, 150]);
});

test("a crowd is told less often while changes keep coming, and at once after a lull", () => {
  const pacing = new Pacing();
  expect(waitsOf(pacing, 1000)).toEqual([0, 150, 300, 600, 1200, 2400, 4800, 5000]);
  expect([pacing.delay(60_000, 1000, 0), pacing.delay(60_000, 1000, 0)]).toEqual([0, 150]);
});

test("chance spreads a crowd", () => {
  expect(waitsOf(new Pacing(), 100, 1).at(-1)).toBe(375);
});

test("a steady trickle of changes cannot keep a crowd asking", () => {
  const pacing = new Pacing();
  let events = 0;
  for (let now = 0; now < 100_000; now += 500, events++) now += pacing.delay(now, 1000, 0);
  expect(events).toBeGreaterThan(20);
  expect(events).toBeLessThan(35);
});
