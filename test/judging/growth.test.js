import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { speakerOf } from "../../src/resources/catalogue.js";
import { findingOf } from "../../src/rules/judging/growth.js";

const say = speakerOf("en");
const SETTING = { size: { meaning: "n", min: 1, max: 200_000 }, allowedMs: 1000, longInput: true };
const SIZES = Array.from({ length: 14 }, (_, index) => Math.round(200_000 / 2 ** (13 - index)));
const CAP_MS = 2000;
const factors = (min, max) =>
  fc.array(fc.double({ min, max, noNaN: true }), { minLength: 14, maxLength: 14 });

/** Ends with the first size that is stopped. */
function curve(time, sizes = SIZES) {
  const points = sizes.map((size, index) => {
    const ms = Math.ceil(time(size, index));
    return { size, programMs: Math.min(ms, CAP_MS), stopped: ms >= CAP_MS };
  });
  return points.slice(0, points.findIndex(({ stopped }) => stopped) + 1 || undefined);
}

const told = (points, more) => say(findingOf(points, { ...SETTING, ...more }));

describe("the growth in words", () => {
  it("gives the factor and the time at the largest size", () => {
    expect(told(curve((n) => 2 + n ** 2 / 1e6))).toBe(
      "Doubling n makes it about 4× slower; at n = 200000 that is about 40 s.",
    );
  });

  it.each([
    [3e5, "about 5 minutes"],
    [3.7e6, "about 1 hour"],
    [2e8, "more than a day"],
  ])("rounds %d ms to %s", (atLargest, words) => {
    expect(told(curve((n) => 1 + atLargest * (n / 200_000) ** 2))).toContain(`that is ${words}.`);
  });

  it("finds a quadratic's factor through noise and a slow start", () => {
    let steady = 0;
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 30 }),
        fc.integer({ min: 3000, max: 1e6 }),
        factors(0.95, 1.05),
        (startUp, atLargest, noise) => {
          const points = curve((n, index) => (startUp + atLargest * (n / 200_000) ** 2) * noise[index]);
          const { key, values } = findingOf(points, SETTING);
          // A slow start can leave too few sizes above the noise, and then no factor is claimed.
          if (startUp <= 10 && points.filter((point) => !point.stopped && point.programMs > 30).length >= 3)
            expect(key).toBe("growth.finding.steady");
          expect(values.factor ?? 4).toBe(4);
          if (values.factor) steady++;
        },
      ),
    );
    expect(steady).toBeGreaterThan(10);
  });

  it("claims no growth from noise alone", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1500 }), factors(0.6, 1.6), (level, noise) => {
        const { key } = findingOf(
          curve((_, index) => level * noise[index]),
          SETTING,
        );
        expect(key).not.toMatch(/steady|slowReading|slowSteps|explodes|sudden/);
      }),
      { numRuns: 5000 },
    );
  });

  it("claims no factor when the ratios disagree", () => {
    const times = [2, 40, 60, 700, 800, 1500];
    expect(told(curve((_, index) => times[index], SIZES.slice(-6)))).toContain("too uneven");
  });

  it("claims no factor from a short stretch that happens to agree", () => {
    const times = [2, 74, 171, 444, 1316];
    expect(told(curve((_, index) => times[index], [781, 6250, 12_500, 17_678, 25_000]))).toContain(
      "too uneven",
    );
  });

  it("suggests faster input for linear growth, unless the input is short", () => {
    const points = curve((n) => 2 + n / 140);
    expect(told(points)).toMatch(/about 1\.4 s\. Try a faster way to read/);
    expect(told(points, { longInput: false })).toContain("fewer steps");
  });

  it("tells an explosion from a jump that may be an endless loop", () => {
    const sizes = [6, 12, 24, 26, 28, 30, 33];
    expect(told(curve((n) => 1 + 2 ** n / 1e6, sizes))).toContain("Its time explodes");
    expect(told(curve((n) => 1 + 2 ** n / 1e6, sizes.slice(0, -1)))).toContain("at 30 it takes 1.1 s");
    expect(told(curve((n) => (n < 24 ? 1 : CAP_MS), sizes))).toContain("endless loop");
  });

  it.each([
    [CAP_MS, "does not finish even on the smallest"],
    [1200, "takes 1.2 s even on the smallest"],
    [3, "another shape"],
  ])("explains a constant %d ms", (ms, words) => {
    expect(told(curve(() => ms))).toContain(words);
  });

  it("does not call a program fast before the largest size was tried", () => {
    expect(told(curve(() => 3, SIZES.slice(0, 5)))).toContain("too few");
  });

  it("puts a named size into the sentence", () => {
    const size = { ...SETTING.size, meaning: { en: "The largest coin" } };
    expect(
      told(
        curve((n) => 2 + n ** 2 / 1e6),
        { size },
      ),
    ).toContain("Doubling the largest coin makes");
  });
});
