// Which sizes are timed, with a stand-in for the sandbox whose times the test chooses.
import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { measureGrowth } from "../../src/judge/growth.js";
import { timerOf } from "../../src/kit/timing.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { growthPlot } from "../../src/web/pages/submissions/growth-plot.js";

const say = speakerOf("en");
const generators = ["random", "worst", "comb"].map((name) => ({ name, about: `All ${name}` }));
const pool = { ask: async (_, method, recipe) => (method === "time" ? 0.5 : JSON.stringify(recipe)) };

async function measure(time, { max = 200_000, ...options } = {}) {
  const runs = [];
  async function run(path, { timeLimitMs }) {
    const recipe = JSON.parse(readFileSync(path, "utf8"));
    runs.push(recipe);
    const ms = Math.ceil(1 + time(recipe));
    const verdict = Number.isNaN(ms) ? "RE" : ms > timeLimitMs ? "TLE" : undefined;
    return { verdict, timeMs: Math.min(ms, 1.2 * timeLimitMs), output: {} };
  }
  const spec = { timeLimitMs: 1000, module: { generators, size: { meaning: "n", min: 1, max } } };
  const growth = await measureGrowth({ run }, spec, pool, {
    allowedMs: 1000,
    budgetMs: 60_000,
    ...options,
  });
  return { ...growth, runs, told: growth && say(growth.finding) };
}

const quadratic = ({ size }) => size ** 2 / 1e6;

describe("measuring growth", () => {
  it("stops at the first size that is too slow", async () => {
    const { told, points } = await measure(quadratic);
    expect(told).toContain("4× slower; at n = 200000 that is about 40 s");
    expect(points.filter(({ stopped }) => stopped)).toEqual([
      { size: 50_000, programMs: 2040, stopped: true, referenceMs: 0.5 },
    ]);
  });

  it("skips sizes that take no time", async () => {
    const { told, points } = await measure(({ size }) => size / 1e5, { max: 1e9 });
    expect(told).toContain("2× slower; at n = 1000000000 that is about 10 s");
    expect(points.length).toBeLessThan(22);
  });

  it("tries sizes in between where the time explodes", async () => {
    expect((await measure(({ size }) => 2 ** size / 1e7)).told).toContain("Its time explodes");
  });

  it("finds the shape that is slow when the worst case is not", async () => {
    const { told } = await measure((recipe) => (recipe.generator === "comb" ? quadratic(recipe) : 0));
    expect(told).toMatch(/4× slower.*“All comb”/);
  });

  it("says so when no shape is slow", async () => {
    expect((await measure(() => 0)).told).toContain("another shape");
  });

  it("does not take a crash for a time", async () => {
    const { told, points } = await measure(({ size }) => (size > 100 ? Number.NaN : 0));
    expect(points.at(-1).size).toBe(98);
    expect(told).toContain("too few");
  });

  it("does not count time spent waiting", async () => {
    const alone = await measure(quadratic);
    let now = performance.now();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 3_600_000));
    onTestFinished(() => clock.mockRestore());
    expect(await measure(quadratic)).toEqual(alone);
  });

  it("does not count the reference's waiting either", () => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 3_600_000));
    const usage = vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 2000, system: 1000 });
    const ms = timerOf({ parse: String, solve: String }).time(Buffer.alloc(0));
    for (const spy of [clock, usage]) spy.mockRestore();
    expect(ms).toBe(3);
  });

  it("times again where other work has made the times uneven", async () => {
    const met = new Set();
    const disturbed = (recipe) => {
      const isFirst = met.size < met.add(JSON.stringify(recipe)).size;
      return quadratic(recipe) * (isFirst && recipe.size >= 10_000 && recipe.size < 20_000 ? 2.5 : 1);
    };
    expect((await measure(disturbed)).told).toBe((await measure(quadratic)).told);
  });

  it("draws no conclusion from shapes that it had no budget to try", async () => {
    const { told, points } = await measure(({ generator }) => (generator === "worst" ? 0 : 400), {
      budgetMs: 300,
    });
    expect(points.at(-1).size).toBe(200_000);
    expect(told).toContain("The timing ended before");
  });

  it("runs nothing without a budget, or once cancelled", async () => {
    expect(await measure(quadratic, { budgetMs: 0 })).toEqual({ runs: [], told: undefined });
    await expect(measure(quadratic, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  });
});

describe("the plot", () => {
  it.each([quadratic, () => 1e9])(
    "keeps every point in its frame, and stopped ones above the limit",
    async (time) => {
      const { frame, program, reference, limit, sizeName } = growthPlot(await measure(time));
      expect(program.spots).not.toEqual([]);
      for (const { x, y, stopped = false } of [...program.spots, ...reference.spots]) {
        expect(x > frame.left && x < frame.right && y > frame.top && y < frame.bottom).toBe(true);
        expect(y < limit.y).toBe(stopped);
      }
      expect(sizeName).toBe("n");
    },
  );
});
