// Faults that need a large input, and what a class learns from its earlier counterexamples.
import { beforeAll, expect, it } from "vitest";
import { confirmPattern } from "../../src/actions/problems/authoring/pattern.js";
import { importProblems } from "../../src/actions/problems/importing/import.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { latestExplanation } from "../../src/store/judging/explanations.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { explained, serve, submitProgram } from "../support/site.js";
import { PAIRED_TOTALS, TYPED_TOTALS, totalInC } from "../support/totals.js";

const SHORT_LIST = `n = int(input())
items = [0] * 1000
for index, word in enumerate(input().split()):
    items[index] = int(word)
print(sum(items))
`;

const RECURSIVE = `def total(items, at):
    return 0 if at == len(items) else items[at] + total(items, at + 1)
input()
print(total(list(map(int, input().split())), 0))
`;

describeWithLanguages(["c", "python3"])("help on a list of numbers", () => {
  let site, account, teacher;

  beforeAll(async () => {
    ({ site, account } = await serve({
      languages: ["c", "python3"],
      packageFolders: [folderWith(TYPED_TOTALS)],
    }));
    await importProblems(site, OPERATOR, { path: folderWith(PAIRED_TOTALS), slug: "pairs", publish: true });
    teacher = await (await account("instructor")).signIn();
  });

  async function helpFor(slug, source, language = "c") {
    const student = await account();
    return {
      student,
      ...(await explained(student, (await submitProgram(student, language, source, slug)).id)),
    };
  }

  it.each(["typed", "pairs"])("finds from which size an array is too small, on %s", async (slug) => {
    const source = totalInC("if (n > 1023) return a[n - 1] = 1;", 1000);
    const { student, id, failsFrom, largeInput, crashSite, counterexample, whyNoCounterexample } =
      await helpFor(slug, source);
    expect([counterexample, whyNoCounterexample]).toEqual([undefined, undefined]);
    expect(failsFrom.size).toBeGreaterThan(1000);
    expect(failsFrom.size).toBeLessThanOrEqual(1024);
    expect(failsFrom.rightUpTo).toBe(failsFrom.size - 1);
    expect(largeInput.finding).toMatch(/right up to n = 1,0\d\d, and fails from n = 1,0\d\d\./);
    expect(crashSite.line).toBe(5);
    await student.signIn();
    expect((await student.get(`/submissions/${id}`)).text).toContain("/failures/generated/input");

    const fetched = async (file) =>
      (await student.api("GET", `/submissions/${id}/failures/generated/${file}`)).body;
    const [input, answer] = [await fetched("input"), await fetched("answer")];
    const [n, ...list] = input.trim().split(/\s+/).map(Number);
    expect([n, list.length]).toEqual([failsFrom.size, failsFrom.size]);
    expect(Number(answer)).toBe(list.reduce((sum, item) => sum + item));

    // As after tidying, or after a backup is restored.
    const kept = latestExplanation(site.db, id).largeInput;
    for (const digest of [kept.input, kept.answer]) site.blobs.remove(digest);
    expect([await fetched("answer"), await fetched("input")]).toEqual([answer, input]);

    await teacher.api("POST", `/problems/${slug}/tests`, { input, answer });
    expect((await student.api("GET", `/submissions/${id}/failures/generated/answer`)).status).toBe(404);
  });

  it("reads the line from a trace where there are no sanitizers", async () => {
    const { failsFrom, crashSite } = await helpFor("typed", SHORT_LIST, "python3");
    expect(failsFrom).toEqual({ size: 1001, rightUpTo: 1000 });
    expect(crashSite).toMatchObject({ line: 4, code: "items[index] = int(word)" });
  });

  it("finds the depth at which recursion ends, on pairs", async () => {
    const { failsFrom, crashSite } = await helpFor("pairs", RECURSIVE, "python3");
    expect(failsFrom.size).toBeGreaterThan(980);
    expect(failsFrom.size).toBeLessThanOrEqual(1000);
    expect(failsFrom.rightUpTo).toBe(failsFrom.size - 1);
    expect(crashSite.line).toBe(2);
  });

  it("finds the line that writes past an array, though the program goes on for a while", async () => {
    const { failsFrom, crashSite } = await helpFor("pairs", totalInC("", 1000));
    expect(failsFrom.size).toBeGreaterThan(1000);
    expect(failsFrom.size).toBeLessThan(2100);
    expect(crashSite.line).toBe(5);
  });

  it("gives a rare fault a classmate's counterexample, and a common one what it gets alone", async () => {
    const wrongIf = (condition) => totalInC(`if (n == 4321 || (${condition})) sum++;`);
    const common = wrongIf("n == 2 || a[0] >= 300");
    const alone = await helpFor("typed", common);
    const first = await helpFor("typed", wrongIf("n != 3 && a[0] >= 300"));
    expect(first.counterexample.input).toBe("1\n300\n");
    const rare = await helpFor("typed", wrongIf("n == 1 && a[0] == 300"));
    expect(rare.counterexample).toEqual(first.counterexample);
    expect((await helpFor("typed", common)).counterexample).toEqual(alone.counterexample);
    expect(Object.keys(latestExplanation(site.db, rare.id).behaviour)).toHaveLength(2);
  });

  it("plots a slow program's growth on a learned pattern", async () => {
    const slow = totalInC("for (volatile long long i = 0; i < 200LL * n * n; i++);");
    const { verdict, growth } = await helpFor("pairs", slow);
    expect(verdict).toBe("TLE");
    expect(growth.points.at(-1).programMs).toBeGreaterThan(growth.allowedMs);
    expect(growth.points.length).toBeGreaterThan(5);
  });

  it("hardens only once the pattern is confirmed, and links to it until then", async () => {
    expect((await helpFor("pairs", totalInC("if (n == 4) sum++;"))).verdict).toBe("AC");
    const harden = () =>
      teacher.api("POST", "/problems/pairs/tests/harden", { seconds: 0, seed: 1, dryRun: true });
    expect((await harden()).body.error.message).toContain("confirm");
    expect((await teacher.get("/problems/pairs/tests")).text).toMatch(
      /confirm[^<]*<a href="\/problems\/pairs\/edit\/pattern">/,
    );
    await confirmPattern(site, teacher.account, "pairs");
    expect((await harden()).body.found.map(({ input }) => input)).toEqual([expect.stringMatching(/^4\n/)]);
  });
});
