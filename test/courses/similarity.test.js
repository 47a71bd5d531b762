import { describe, expect, it } from "vitest";
import { readLanguageTable } from "../../src/languages/table.js";
import { MOST_TOKENS, rarity, worthComparing } from "../../src/rules/courses/similarity.js";
import { fingerprint } from "../../src/similarity/fingerprints.js";
import { rank } from "../../src/similarity/rank.js";
import { madeUpProgram, originalOf, solutionsIn } from "../support/similar.js";

/** Each source is a student's, whose number is its index. */
async function ranked(sources, { language = "python3", given = [] } = {}) {
  const print = (source) => fingerprint(source, [language]);
  const specimens = sources.map(async (source, id) => ({
    submissionId: id,
    userId: id,
    ...(await print(source)),
  }));
  return rank(await Promise.all(specimens), await Promise.all(given.map(print)));
}

const programs = (count, from = 100) =>
  Array.from({ length: count }, (_, index) => madeUpProgram(from + index));

it.each(["cpp", "python3", "java"])(
  "ranks every disguised copy in %s above every independent pair",
  async (language) => {
    const solutions = solutionsIn(language);
    const names = Object.keys(solutions);
    const { starter } = (await readLanguageTable()).find(({ id }) => id === language);
    const { pairs, pairsCompared } = await ranked(Object.values(solutions), { language, given: [starter] });
    const planted = pairs.map(({ submissionIds: [a, b] }) => originalOf(names[a]) === originalOf(names[b]));
    expect(pairsCompared).toBe(15);
    expect(planted.slice(0, 3)).toEqual([true, true, false]);
    expect(pairs[1].similarity - pairs[2].similarity).toBeGreaterThan(0.3);
  },
);

describe("fingerprints", () => {
  const hashes = async (source, language) => [...(await fingerprint(source, [language])).hashes];

  it.each([
    [
      "c",
      'int f(int n) { int s = 0; for (int i = 0; i < n; i++) s += i; puts("a"); return s; }',
      'long g(long m) { long t = 5; long j = 1; /* x */ while (j <= m) { t = t + j; ++j; } puts("b\\n"); return (t); }',
    ],
    [
      "javascript",
      "function f(n) { let s = 0; for (const x of n) s += x * x; return s === 1 }",
      "function g(m: number[]): boolean {\n const t = 9; // x\n for (let y of m) { t += y * y; }\n return t == 2; }",
    ],
    [
      "rust",
      "fn f(n: i32) -> i32 { let mut s = 0; for i in 0..n { s += i * i; } s }",
      "use std::io;\nfn g(m: u64) -> u64 {\n // x\n let mut t = 1;\n for j in 1..m { t = t + j * j; }\n t\n}",
    ],
    [
      "python3",
      "def f(n):\n    s = 0\n    for i in n:\n        s += i * i\n    return s\n",
      "\uFEFFdef 平方(m):\r\n\tt = 1  # x\r\n\tfor j in m: t += j * j\r\n\treturn (t)\r\n",
    ],
    [
      "go",
      'func f(n int) int { s := 0; if s < n { s += n * n }; g("a"); return s }',
      'func h(m int64) int64 {\n t := 7 // it\'s\n if t < m { t += m * m }\n k("b < c")\n return t\n}',
    ],
    [
      "unheard-of",
      "let a = b + c * a; show a, b; let d = a - 1",
      "let x = y + z * x; /* hm */ show x, y;\nlet w = x - 2",
    ],
  ])("survive a disguise in %s, but not another operator", async (language, original, disguised) => {
    const expected = await hashes(original, language);
    expect(expected.length).toBeGreaterThan(0);
    expect(await hashes(disguised, language)).toEqual(expected);
    expect(await hashes(original.replace("+", "/"), language)).not.toEqual(expected);
  });

  it("tell which variable is used where", async () => {
    expect(await hashes("a = b[c] + b[a] * c", "py")).not.toEqual(await hashes("a = b[c] + b[c] * a", "py"));
  });

  it.each(["x=y+z;", "(", "for(;;)"])("read only the start of 256 KiB of %s", async (piece) => {
    const { lines, cut } = await fingerprint(`int main(){${piece.repeat(2 ** 18 / piece.length)}`, ["cpp"]);
    expect(cut).toBe(true);
    expect(lines.length).toBeLessThanOrEqual(MOST_TOKENS);
  });

  it("are not pushed out by a long comment", async () => {
    const { table } = solutionsIn("cpp");
    expect(await hashes(`/*${"padding ".repeat(30_000)}*/\n${table}`, "cpp")).toEqual(
      await hashes(table, "cpp"),
    );
  });
});

describe("discounting", () => {
  const template = madeUpProgram(1, 40);

  it("leaves out code that was given", async () => {
    const sources = programs(3).map((own) => template + own);
    expect((await ranked(sources)).pairs[0].similarity).toBeGreaterThan(0.7);
    expect((await ranked(sources, { given: [template] })).pairs[0]?.similarity ?? 0).toBeLessThan(0.2);
  });

  it("leaves out what most of the class shares, and marks only the rest", async () => {
    const { pairs } = await ranked([...programs(20), madeUpProgram(100)].map((own) => template + own));
    expect(pairs[0]).toMatchObject({ submissionIds: [0, 20], similarity: 1 });
    expect(pairs[0].matches.map(([[first, last]]) => [first > 40, last])).toEqual([[true, 52]]);
    expect(pairs[1]?.similarity ?? 0).toBeLessThan(0.3);
  });

  it.each([
    [5, 3],
    [10, 5],
    [10, 30],
    [25, 75],
  ])("shows a ring of %i among %i others", async (ring, others) => {
    const { pairs } = await ranked([...Array(ring).fill(madeUpProgram(2, 30)), ...programs(others)]);
    const within = pairs.filter(({ similarity }) => similarity > 0.99);
    expect(within).toHaveLength(Math.min(200, (ring * (ring - 1)) / 2));
    expect(within.flatMap(({ submissionIds }) => submissionIds).every((id) => id < ring)).toBe(true);
  });

  it("fades from a ring to most of the class", () => {
    expect([rarity(10, 12), rarity(11, 12), rarity(251, 500)]).toEqual([1, 0, 0]);
    expect(rarity(50, 500)).toBeCloseTo(0.5, 1);
  });

  it("gives no figure for programs that are too short, even the same", async () => {
    const short = "a, b = map(int, input().split())\nprint(a + b)\n";
    const ranking = await ranked([short, short, "", template + short], { given: [template] });
    expect(ranking).toMatchObject({ pairs: [], pairsCompared: 0, tooShort: [0, 1, 2, 3] });
  });
});

it("matches moved parts by their lines", async () => {
  const [first, second] = [madeUpProgram(3, 6), madeUpProgram(4, 8)];
  const { pairs } = await ranked([`${first}assert 0\n${second}`, `\n\n${second}del z\n${first}`]);
  expect(pairs[0].matches).toEqual([
    [
      [1, 6],
      [12, 17],
    ],
    [
      [8, 15],
      [3, 10],
    ],
  ]);
});

it("compares the graded program first, then the first and the last, as the class's size allows", () => {
  const sent = ["a", "b", "c", "b", "d"].map((source, submissionId) => ({ submissionId, source }));
  const chosen = (students) => worthComparing(sent, 3, students).map(({ submissionId }) => submissionId);
  expect([40, 300, 5000].map(chosen)).toEqual([[1, 0, 4, 2], [1, 0, 4], [1]]);
});
