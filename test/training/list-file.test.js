import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { importProblems } from "../../src/actions/problems/importing/import.js";
import { addList, changeList, describeList } from "../../src/actions/training/edit.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { listsOf } from "../../src/store/training/lists.js";
import { assay } from "../support/cli.js";
import { formData } from "../support/client.js";
import { folderWith } from "../support/folders.js";
import { serve } from "../support/site.js";

const problem = (slug, answer) => ({
  [`${slug}/problem.yaml`]: `name: Problem ${slug}`,
  [`${slug}/1.in`]: "1",
  [`${slug}/1.ans`]: answer,
});
const LIST = {
  slug: "warm-up",
  title: { en: "Warm-up", "zh-Hant": "暖身" },
  about: "Take them: *in order*.\n\n# 2",
  sections: [
    { title: "2024", problems: [{ problem: "b-1", note: "yes" }] },
    { title: "Later", about: "Harder.", problems: ["a"] },
  ],
};

let home;
let away;
let path;

beforeAll(async () => {
  home = await serve({ packageFolders: [folderWith({ ...problem("a", "2"), ...problem("b-1", "3") })] });
  away = await serve({ packageFolders: [folderWith(problem("a", "another"))] });
  addList(home.site, OPERATOR, LIST);
  path = join(folderWith(), "shared.zip");
  expect((await assay(["list", "export", "warm-up", path, "--data", home.dataFolder])).status).toBe(0);
});

it("a list arrives whole and as a draft, with the slugs that its problems get", async () => {
  const teacher = await away.account("instructor");
  const { body } = await teacher.api("POST", "/imports", formData({}, { "x.zip": readFileSync(path) }));
  expect(body).toMatchObject({ list: "warm-up", problems: ["a-2", "b-1"] });
  expect(body.results.map(({ draft }) => draft)).toEqual([true, true]);
  const expected = { ...describeList(home.site, OPERATOR, "warm-up"), hidden: true };
  expected.sections[1].problems[0].problem = "a-2";
  expect(describeList(away.site, OPERATOR, "warm-up")).toEqual(expected);
  expect(problemBySlug(away.site.db, "a").hidden).toBe(false);
});

it("importing it again doubles nothing, and overwrites an edited list only if asked", async () => {
  const again = async (choices) => (await importProblems(away.site, OPERATOR, { path, ...choices })).list;
  const titles = () => listsOf(away.site.db, null).map(({ title }) => title.en);
  expect([await again(), titles()]).toEqual(["warm-up", ["Warm-up"]]);
  changeList(away.site, OPERATOR, "warm-up", { title: "Mine" });
  expect([await again(), await again(), titles()]).toEqual(["warm-up-2", "warm-up-2", ["Mine", "Warm-up"]]);
  expect([await again({ replace: true }), titles()]).toEqual(["warm-up", ["Warm-up", "Warm-up"]]);
});

it("a problem that the file lacks is named, and none of the site's stands in for it", async () => {
  const folder = folderWith({
    "inner/training-list.yaml": "\ufefftitle: By hand\r\nsections:\r\n  - problems: [a, c]\r\n",
    ...problem("inner/c", "4"),
  });
  const { list, notes } = await importProblems(home.site, OPERATOR, { path: folder });
  expect(notes).toContainEqual({ key: "sharing.lacks", values: { names: "a" } });
  expect(describeList(home.site, OPERATOR, list).sections[0].problems).toEqual([{ problem: "c", note: {} }]);
});

it("a faulty description is refused before any problem is imported", async () => {
  const folder = folderWith({ "training-list.yaml": "titel: Oops", ...problem("d", "5") });
  await expect(importProblems(home.site, OPERATOR, { path: folder })).rejects.toThrow("package.unknownKey");
  expect(problemBySlug(home.site.db, "d")).toBeUndefined();
});
