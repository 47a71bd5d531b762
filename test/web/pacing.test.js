import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Pacing } from "../../src/web/pacing.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function crowd(size, pressure) {
  const pacing = new Pacing(pressure);
  const told = [];
  const pages = Array.from({ length: size }, (_, page) => () => told.push(page));
  const change = () => {
    for (const page of pages) pacing.add(page);
  };
  return { pacing, told, pages, change };
}

it("tells a whole crowd in a moment, but never all at once", () => {
  const { told, change } = crowd(1000, () => "free");
  change();
  vi.advanceTimersToNextTimer();
  expect(told.length).toBeLessThan(20);
  vi.advanceTimersByTime(500);
  expect(new Set(told).size).toBe(1000);
});

it("tells only a trickle while pressed, in turn, and the rest once the press is over", () => {
  let pressure = "judging";
  const { told, change } = crowd(500, () => pressure);
  for (let step = 0; step < 100; step++) {
    change();
    vi.advanceTimersByTime(100);
  }
  expect(told.length).toBeGreaterThan(200);
  expect(told.length).toBeLessThan(300);
  expect(new Set(told).size).toBe(told.length);
  const before = told.length;
  pressure = "rush";
  vi.advanceTimersByTime(4000);
  expect(told.length - before).toBe(24);
  pressure = "free";
  vi.advanceTimersByTime(3000);
  expect(new Set(told).size).toBe(500);
});

it("does not keep a few pages waiting even while pressed, nor tell one that has closed", () => {
  const { pacing, told, pages, change } = crowd(5, () => "rush");
  change();
  pacing.remove(pages[4]);
  vi.advanceTimersByTime(5);
  expect(told).toEqual([0, 1, 2, 3]);
});
