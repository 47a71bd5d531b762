import { beforeAll, describe, expect, it } from "vitest";
import { Assets } from "../../src/statements/assets.js";
import { relinkMarkdown } from "../../src/statements/markdown.js";
import { spellFormulas, withFormulas } from "../../src/web/formulas.js";
import { formData } from "../support/client.js";
import { answer, serve } from "../support/site.js";

let served;
let teacher;

beforeAll(async () => {
  served = await serve();
  teacher = await (await served.account("instructor")).signIn();
});

async function draft() {
  const { slug } = (await teacher.api("POST", "/problems", { title: "Drawn" })).body;
  const path = `/problems/${slug}`;
  return {
    slug,
    path,
    write: (fields, files = {}, part = "statement") =>
      teacher.api("PATCH", `${path}/edit/${part}`, formData(fields, files)),
    /** The content of each picture that a reader of this language sees. */
    async pictures(language = "en") {
      const { text } = await teacher.get(`${path}?text=${language}`);
      const sources = [...text.matchAll(/<img src="(\/problems[^"]+)"/g)];
      return Promise.all(sources.map(async ([, source]) => (await teacher.get(source)).text));
    },
    faults: async () =>
      (await teacher.api("GET", `${path}/edit/checklist`)).body.items.filter(({ fix }) =>
        /^edit\/(statement|editorial)/.test(fix),
      ),
  };
}

describe("pictures", () => {
  it("of one language never replace or remove another's, however often they are sent", async () => {
    const { write, pictures } = await draft();
    await write({ language: "en", markdown: "![](fig.png)" }, { "fig.png": "English" });
    await write({ language: "zh-Hant", markdown: "![圖](fig.png)" }, { "fig.png": "Chinese" });
    await write({ language: "ja", markdown: "絵" }, { "fig.png": "Japanese" });
    await write({ language: "zh-Hant" }, { "fig.png": "Chinese, mended" });
    await write({ language: "en" }, { "fig.png": "English, mended" });
    expect((await write({ language: "ja", remove: "fig.png" })).status).toBe(409);
    expect(await Promise.all(["en", "zh-Hant", "ja"].map(pictures))).toEqual([
      ["English, mended"],
      ["Chinese, mended"],
      ["Japanese"],
    ]);
  });

  it("are shared when they are the same", async () => {
    const { write, pictures } = await draft();
    await write({ language: "en", markdown: "One" }, { "fig.png": "same" });
    const { body } = await write({ language: "ja", markdown: "一" }, { "fig.png": "same" });
    expect([body.statement.files, await pictures("ja")]).toEqual([["fig.png"], ["same"]]);
  });

  it("are added unless the text really shows them", async () => {
    const { write, pictures } = await draft();
    const markdown = "![](11.png) ![][two] `![](3.png)` and 4.png\n\n[two]: ./2.png";
    await write({ markdown }, Object.fromEntries(["11", "1", "2", "3", "4"].map((n) => [`${n}.png`, n])));
    expect(await pictures()).toEqual(["11", "2", "1", "3", "4"]);
  });

  it.each([
    ["my figure.png", "my figure.png"],
    ["my figure.png", "<my figure.png>"],
    ["my figure.png", 'my%20figure.png "A title"'],
    ["圖 1 (2).PNG", '圖 1 (2).PNG "A title"'],
    ["Screenshot at 10.00.01.png", "./Screenshot at 10.00.01.png"],
  ])("may be called %s and named as %s", async (name, written) => {
    const { write, pictures, faults } = await draft();
    const markdown = `![A run](${written})`;
    await write({ language: "ja", markdown });
    await write({ language: "en", markdown }, { [name]: "run" });
    expect([await pictures("en"), await pictures("ja")]).toEqual([["run"], ["run"]]);
    expect(await faults()).toMatchObject([{ outcome: "passed" }]);
  });

  it("are found in a package by a name with spaces", () => {
    const assets = new Assets(["my figure.png"]);
    expect(relinkMarkdown("![A run](my figure.png)", assets)).toBe(`![A run](${[...assets.used.keys()]})`);
    expect([...assets.used.values()]).toEqual(["my figure.png"]);
  });

  it("that are missing fail the checklist, in any language and in the editorial", async () => {
    const { write, faults } = await draft();
    await write({ markdown: "![](a.png) `![](code.png)`" }, { "a.png": "a" });
    await write({ language: "ja", markdown: "![](b.png)" });
    await write({ markdown: "![](a.png)" }, {}, "editorial");
    expect(await faults()).toMatchObject([
      { outcome: "failed", fix: "edit/statement", text: expect.stringMatching(/\(ja\) .*b\.png/) },
      { outcome: "failed", fix: "edit/editorial", text: expect.stringContaining("a.png") },
    ]);
  });
});

it("an editorial is offered only if there is one", async () => {
  const { slug, path, write } = await draft();
  await teacher.api("POST", `${path}/tests`, { input: "1 2", answer: "3", visibility: "handout" });
  await teacher.api("PATCH", path, { hidden: false, ways: "answers" });
  const student = await (await served.account()).signIn();
  const { id } = await answer(student, slug);
  async function offers() {
    const pages = [
      student.get(`/submissions/${id}`),
      student.get(path),
      served.visitor().get(`${path}/editorial`),
    ];
    return (await Promise.all(pages)).map(({ text }) => /Read the editorial|The editorial opens/.test(text));
  }
  expect(await offers()).toEqual([false, false, false]);
  await write({ markdown: "Add them." }, {}, "editorial");
  expect(await offers()).toEqual([true, true, true]);
});

describe("a group's label", () => {
  it("has its formulas set, and all else stays text", () => {
    expect(withFormulas("<b>$n \\le 100$")).toMatch(/^&lt;b&gt;<span.*<mi>n<\/mi><mo>≤<\/mo><mn>100<\/mn>/);
    for (const plain of ["$5 or $6", "$\\nonsense$", "a*b*c"]) expect(withFormulas(plain)).toBe(plain);
    expect(spellFormulas("$a_i \\le 10^{n+1}$, \\(k < \\frac{n}{2}\\)")).toBe("a_i ≤ 10^(n+1), k < (n)/(2)");
  });

  it("is never raw on a page", async () => {
    const { slug, path } = await draft();
    const groups = [
      { name: "main", score: 40, label: "$n \\le 100$" },
      { name: "large", score: 60, requires: ["main"] },
    ];
    await teacher.api("PATCH", `${path}/edit/groups`, { groups });
    for (const [n, { name: group }] of groups.entries())
      await teacher.api("POST", `${path}/tests`, {
        input: `${n} 0`,
        answer: `${n}`,
        group,
        visibility: "handout",
      });
    const { id } = await answer(teacher, slug, () => "wrong");
    for (const page of [path, `${path}?way=answers`, `${path}/tests`, `/submissions/${id}`]) {
      const { text } = await teacher.get(page);
      expect([page, text.includes("<mo>≤</mo>"), text.includes("\\le")]).toEqual([page, true, false]);
    }
  });

  it("names the group that another counts with", async () => {
    const { text } = await teacher.get("/problems/sum?way=answers");
    expect(text).toContain("Scores only together with the group |a|, |b| ≤ 100000.");
  });
});
