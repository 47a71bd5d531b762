import { readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { shipped } from "../../src/resources/paths.js";
import { Refusal } from "../../src/rules/refusal.js";
import { newPool, refusalOf, sumModule, sumPackage } from "../packages/sum.js";
import { folderWith } from "../support/folders.js";

const generators = `
  hangs: { about: "", make() { for (;;); } },
  throws: { about: "", make() { throw new Error("no luck"); } },
  throwsNull: { about: "", make() { throw null; } },
  exits: { about: "", make() { process.exit(3); } },
  hoards: { about: "", make() { for (const kept = []; ; ) kept.push(new Array(1e5).fill(kept)); } },
  illegal: { about: "", make: () => [-1, 0] },
  counts: { about: "", make: () => [(globalThis.runs = (globalThis.runs ?? 0) + 1), 0] },
  dawdles: { about: "", make() { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600); return [1, 1]; } },`;
const folder = sumPackage({
  "problem.ts": sumModule({ generators, solve: "a === 13 ? a.unlucky() : a + b" }),
});
const pool = newPool();
const { blobs } = pool;
const module = await pool.compile(folder);
const text = async (digest) => (await blobs.read(digest)).toString();
const recipe = (generator, size = 10, seed = 1) => ({ generator, size, seed });

describe("compiling", () => {
  test("gives the same bytes wherever the package is", async () => {
    const source = sumModule();
    const moved = folderWith({
      "deep/er/problem.ts": source,
      "tsconfig.json": '{"compilerOptions":{"strict":true}}',
    });
    const one = await pool.compile(folderWith({ "problem.ts": source }));
    expect(await newPool().compile(join(moved, "deep/er"))).toEqual(one);
    expect(await text(one.digest)).not.toMatch(new RegExp(`node_modules|dist/|${shipped()}`));
  });

  test("notices a change in an imported file", async () => {
    const changing = folderWith({
      "problem.ts": `import { bonus } from "./lib/bonus.js";${sumModule({ solve: "a + b + bonus" })}`,
      "lib/bonus.ts": "",
    });
    for (const bonus of [1, 2]) {
      writeFileSync(join(changing, "lib/bonus.ts"), `export const bonus = ${bonus};`);
      const { answer } = await pool.generate(await pool.compile(changing), recipe("worst"));
      expect(await text(answer)).toBe(`${20 + bonus}\n`);
    }
  });

  test.each([
    ["\nconst = 1;", /^problem.ts, line 2, does not compile/],
    ["export const other = 1;", /export default defineProblem/],
    ['throw new Error("early");', /^Loading problem.ts failed: Error: early/],
  ])("refuses %j", async (source, words) => {
    expect(await refusalOf(pool.compile(folderWith({ "problem.ts": source })))).toMatch(words);
  });
});

describe("generating", () => {
  test("is deterministic, and varies with the seed", async () => {
    const other = newPool();
    const made = await pool.generate(module, recipe("random", 1000));
    expect(await other.generate(await other.compile(folder), recipe("random", 1000))).toEqual(made);
    expect(await pool.generate(module, recipe("random", 1000, 2))).not.toEqual(made);
  });

  test("runs once for the same request, and again if a blob has gone", async () => {
    const ask = () => pool.generate(module, recipe("counts"));
    const made = [...(await Promise.all([ask(), ask()])), await ask()];
    expect(await Promise.all(made.map(({ input }) => text(input)))).toEqual(["1 0\n", "1 0\n", "1 0\n"]);
    rmSync(blobs.path(made[0].input));
    expect(await text((await ask()).input)).toMatch(/^[12] 0\n$/);
  });

  test("outlasts a torn cache entry", async () => {
    const cacheFolder = folderWith();
    const other = newPool({ blobs, cacheFolder });
    const made = await other.generate(module, recipe("worst"));
    const entry = readdirSync(cacheFolder, { recursive: true }).find((name) => name.endsWith(".json"));
    truncateSync(join(cacheFolder, entry), 20);
    expect(await other.generate(module, recipe("worst"))).toEqual(made);
  });

  test.each([
    [recipe("constructor"), undefined, /no generator named “constructor”.*random, worst/],
    [recipe("random", 1001), undefined, /from 1 to 1000, not 1001/],
    [recipe("random", 1.5), undefined, /not 1.5/],
    [recipe("random", 5, 1e300), undefined, /seed must be an integer/],
    [recipe("illegal"), undefined, /“illegal”.*illegal input. Line 1: a is -1/],
    [recipe("worst", 11), "small", /“worst”.*group small. Line 1: a is 11/],
  ])("refuses %j for the group %s", async (asked, group, words) => {
    const work = pool.generate(module, asked, group);
    expect(await refusalOf(work)).toMatch(words);
    await expect(work).rejects.toMatchObject({ code: "invalid" });
  });

  test.each([
    ["hangs", { timeoutMs: 4000 }, /“hangs”.*more than 4 s/],
    ["throws", {}, /“throws”.*no luck/],
    ["throwsNull", {}, /“throwsNull”.*failed: null/],
    ["exits", {}, /“exits”.*code: 3/],
    ["hoards", { heapMiB: 64 }, /“hoards”.*more than 64 MiB/],
  ])("a generator that %s is named, and the job behind it still runs", async (name, options, words) => {
    const other = newPool({ blobs, ...options });
    const [failure, next] = await Promise.all([
      refusalOf(other.rehearse(module, recipe(name))),
      other.generate(module, recipe("worst")),
    ]);
    expect(failure).toMatch(words);
    expect(await text(next.answer)).toBe("20\n");
  });

  test("waiting for a thread does not count against the timeout", async () => {
    const other = newPool({ blobs, timeoutMs: 4000 });
    const jobs = Array.from({ length: 8 }, (_, seed) => other.generate(module, recipe("dawdles", 1, seed)));
    expect((await Promise.all(jobs)).map(({ inputBytes }) => inputBytes)).toEqual(Array(8).fill(4));
  });

  test.each([false, true])("closing refuses running and waiting jobs (warm: %s)", async (warm) => {
    const other = newPool({ blobs, timeoutMs: 3_600_000 });
    if (warm) await other.rehearse(module, recipe("worst"));
    const refusals = Promise.all(
      [1, 2].map((seed) => refusalOf(other.rehearse(module, recipe("hangs", 1, seed)))),
    );
    await setImmediate();
    await other.close();
    expect(await refusals).toEqual(Array(2).fill(expect.stringMatching(/shutting down/)));
  });
});

describe("admitting", () => {
  const admit = async (input, group) => pool.admit(module, await blobs.put(input), group);

  test("tidies and solves", async () => {
    const { input, answer, inputBytes } = await admit("\ufeff\r\n 20   3 \r\n\r\n");
    expect([await text(input), await text(answer), inputBytes]).toEqual(["20 3\n", "23\n", 5]);
  });

  test("passes on the reader's own Refusal", async () => {
    const error = await admit("\n20 3\n", "small").catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Refusal);
    expect(error).toMatchObject({
      code: "invalid",
      reason: { key: "input.outOfRange", values: { line: 2, max: 10 } },
    });
  });

  test("does not blame the input for a solver's crash", async () => {
    await expect(admit("13 1\n")).rejects.toMatchObject({
      code: "unavailable",
      reason: { key: "package.job.threw" },
    });
  });
});

test.each([3, 200_000])("outputs of %i lines are compared", async (count) => {
  const [answer, right, wrong] = await Promise.all(
    ["7\n", "7", "8\n"].map((end) => blobs.put("1\n".repeat(count) + end)),
  );
  expect(await pool.compare(answer, right, { caseSensitive: true })).toBeUndefined();
  expect(await pool.compare(answer, wrong, { caseSensitive: true })).toMatchObject({
    line: count + 1,
    actual: { token: "8" },
  });
});
