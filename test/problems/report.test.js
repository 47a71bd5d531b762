import { beforeAll, expect, it } from "vitest";
import { fetchVersion, storeProblem } from "../../src/actions/problems/versions.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { message } from "../../src/rules/message.js";
import { saveExplanation } from "../../src/store/judging/explanations.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { storedProgram } from "../support/review.js";
import { serve } from "../support/site.js";

let site, account, teacher, spec;

beforeAll(async () => {
  ({ site, account } = await serve({ judges: 0 }));
  teacher = await (await account("instructor")).signIn();
  ({ spec } = fetchVersion(site, problemBySlug(site.db, "sum").versionId));
});

/** A new student's program, which prints `token` on the first sample. */
async function failing(source, token, explanation) {
  const [{ name, group }] = spec.tests;
  const excerpt = { before: "", token, after: "" };
  const difference = { line: 1, expected: excerpt, actual: excerpt, summary: message("help.nothing") };
  const tests = [{ name, group, verdict: "WA", difference }];
  const id = await storedProgram(site, await account(), source, { tests });
  if (explanation) saveExplanation(site.db, id, { explanation, fromTests: false });
  return id;
}

it("keeps apart programs that only fail the same test, or only share a counterexample", async () => {
  const found = { counterexample: { input: "1 1\n", expected: "2\n", actual: "0\n", verdict: "WA" } };
  const ids = [
    await failing("a - b", "-1", found),
    await failing("-b + a", "-1", found),
    await failing("a ^ b", "3", found),
    await failing("overflows", "-1"),
    await failing("short array", "-1"),
  ];
  const { mistakes } = (await teacher.api("GET", "/problems/sum/report")).body;
  expect(mistakes.map(({ students }) => students.map(({ submission }) => ids.indexOf(submission)))).toEqual([
    [1, 0],
    [2],
    [4],
    [3],
  ]);
});

it.each(["search.onlyLarge", "search.failsWhenLarge"])(
  "does not blame size beside a small failed test, though %s is stored",
  async (key) => {
    const id = await failing(key, "0", { whyNone: message(key, { count: 12, numbers: 900 }) });
    const { whyNoCounterexample } = (await teacher.api("GET", `/submissions/${id}`)).body;
    expect(whyNoCounterexample).toMatch(/^The search ended after 12 inputs.*A smaller one may break it too/);
    expect((await teacher.get(`/submissions/${id}`)).text).toContain(whyNoCounterexample);
  },
);

it.each([
  ["validated", 1, "validator is a program"],
  ["unvalidated", 0, "has no validator"],
])("says why it lists no limits of a problem that is %s by programs", async (slug, count, words) => {
  const program = {
    language: "c",
    main: "main.c",
    files: { "main.c": await site.blobs.put("int main(){}") },
  };
  const validators = Array(count).fill({ convention: "plain", program, args: [] });
  const module = {
    ...spec.module,
    generators: [],
    programs: { solver: program, validators, generators: {} },
  };
  const text = { markdown: { en: "Add." }, files: {} };
  const content = { title: { en: slug }, tags: [], statement: text, editorial: text };
  const built = { content, spec: { ...spec, module, personal: [] }, materials: { solutions: [] } };
  const change = message("site.error.plain", { text: "new" });
  site.db.transaction(() => storeProblem(site, OPERATOR, { slug, origin: "imported", change }, built));
  expect((await teacher.get(`/problems/${slug}/report`)).text).toContain(words);
  expect((await teacher.api("GET", `/problems/${slug}/report`)).body.hasValidator).toBe(count > 0);
});
