import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { problemsFor } from "../../src/actions/problems/problem-for.js";
import { searchProblems } from "../../src/actions/problems/search/search.js";
import { DATABASE_FILE } from "../../src/resources/data-folder.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { Database } from "../../src/store/database.js";
import { deleteProblemRows, saveCourseOfProblem, saveSettings } from "../../src/store/problems/problems.js";
import { contestOn, enter } from "../support/contests.js";
import { courseOn } from "../support/courses.js";
import { copyProblem } from "../support/problem-copies.js";
import { serve } from "../support/site.js";

const { site, account, dataFolder } = await serve();
const student = await account();
const text = (markdown) => ({ markdown, files: {} });
const add = (slug, title, statement, more = {}) =>
  copyProblem(site, slug, { title: { en: title }, tags: [], statement: text({ en: statement }), ...more });

function found(query, actor) {
  const known = new Map(problemsFor(site, actor).map((problem) => [problem.id, problem]));
  return searchProblems(site, query, (id) => known.get(id)).map((id) => known.get(id).slug);
}

add("told", "背包", "請用動態規劃。什麼是乾坤？ $a \\leqslant b$ ![](zebra.png)", { source: "NOIP2005" });
add("tagged", "Élan", "Knights OR rooks, in C++.", { tags: ["dynamic programming"] });
add("p1001", "动态规划入门", "", {
  statement: text({ en: "Catapults", sv: "Riddare" }),
  editorial: text({ en: "Spoiler" }),
});

test.each([
  ["动态规划", ["p1001", "tagged", "told"]],
  ["動態規劃", ["p1001", "tagged", "told"]],
  ["包", ["told"]],
  ["背包", ["told"]],
  ["包背", []],
  ["背包，动态", ["told"]],
  ["什么", ["told"]],
  ["乾", ["told"]],
  ["KNIG", ["tagged"]],
  ["elan ｒｏｏｋｓ", ["tagged"]],
  ["riddare catapult", ["p1001"]],
  ["1001", ["p1001"]],
  ["noip 2005", ["told"]],
  ["c++", ["tagged"]],
  ["knights OR", ["tagged"]],
  ["knights OR catapults", []],
  ["knights NOT catapults", []],
  ["statement:knights", []],
  ['"knights', ["tagged"]],
  ["*", []],
  ["spoiler", []],
  ["zebra", []],
  ["leqslant", []],
])("%s finds %j", (query, slugs) => {
  expect(found(query)).toEqual(slugs);
});

test("any text is a query, unless it is too long", () => {
  const pieces = fc.constantFrom(..."\"'*^:(){}+-\\\0 a樹\u0301\ud800", "NEAR", " AND ");
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (query) => found(`${query} nowhere`).length === 0),
    { seed: 1 },
  );
  expect(() => found("a".repeat(201))).toThrow(expect.objectContaining({ code: "invalid" }));
});

test("follows a change, a deletion, and another process's write", () => {
  const id = add("changing", "Walrus", "");
  expect(found("walrus")).toEqual(["changing"]);
  add("changing", "Otter", "");
  expect([found("walrus"), found("otter")]).toEqual([[], ["changing"]]);
  const other = new Database(join(dataFolder, DATABASE_FILE));
  other.run("UPDATE problems SET tags_json = ? WHERE id = ?", ["seals"], id);
  other.close();
  expect(found("seals")).toEqual(["changing"]);
  deleteProblemRows(site.db, id);
  expect(searchProblems(site, "otter", () => ({ sealed: false }))).toEqual([]);
});

test("finds nothing that the reader may not see", () => {
  saveSettings(site.db, add("draft", "Yak", ""), { hidden: true });
  saveCourseOfProblem(site.db, add("private", "Yak", ""), courseOn(site).id);
  saveSettings(site.db, add("coming", "Yak", ""), { hidden: true });
  enter(site, contestOn(site, { problems: ["coming"], startsAt: site.now() + 60_000 }), student);
  expect([found("yak"), found("yak", student.account)]).toEqual([[], []]);
  expect(found("yak", OPERATOR)).toEqual(["draft", "private", "coming"]);

  add("earlier", "Ibex", "Greedy goats");
  add("running", "Ibex", "Greedy goats", { tags: ["greedy"], source: "Baltic" });
  const queries = ["贪心", "baltic", "ibex baltic", "greedy goats", "ibex greedy"];
  const all = () => queries.map((query) => found(query, student.account).join());
  expect(all()).toEqual(["running", "running", "running", "earlier,running", "running,earlier"]);
  enter(site, contestOn(site, { problems: ["running"] }), student);
  expect(all()).toEqual(["", "", "", "earlier,running", "earlier,running"]);
});
