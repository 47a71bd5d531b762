import { beforeAll, expect, it, vi } from "vitest";
import { drawInput } from "../../src/actions/problems/drawings.js";
import { findProblem } from "../../src/actions/problems/problems.js";
import { changeProblemSettings } from "../../src/actions/problems/settings.js";
import { fetchVersion } from "../../src/actions/problems/versions.js";
import { buildProblem } from "../../src/packages/build.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { loadFolder, newPool, refusalOf } from "../packages/sum.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { serve } from "../support/site.js";

const MARKUP = '"><script>alert(1)</script>';
const [THROWS, HANGS, MISSHAPEN, TOO_LARGE] = [90, 91, 92, 93];

const PACKAGE = {
  "problem.yaml": "name: Twice",
  "data/sample/1.in": "1\n",
  "data/sample/2.in": `${THROWS}\n`,
  "data/secret/hidden.in": "3\n",
  "statement/problem.en.md": "Before.\n\n![Four, doubled](four.in)\n\nAfter. ![A photo](photo.png)\n",
  "statement/four.in": "4\r\n",
  "statement/photo.png": "",
  "solution/solution.en.md": `![Five](./five.in)\n\n![Broken](broken.in)\n`,
  "solution/five.in": "5",
  "solution/broken.in": `${THROWS}`,
  "problem.ts": `
    import { box, defineProblem, key, lines, words } from "assay-judge/kit";
    export default defineProblem({
      limits: {},
      groups: {},
      size: { meaning: "n", min: 1, max: 99 },
      read: (reader) => reader.int("n", 1, 99),
      write: (n) => lines([n]),
      solve: (n) => lines([2 * n]),
      solveSlowly: (n) => lines([n + n]),
      generators: {},
      draw(n) {
        if (n === ${THROWS}) throw new Error("No ink");
        while (n === ${HANGS});
        if (n === ${TOO_LARGE}) return undefined;
        const markup = ${JSON.stringify(MARKUP)};
        return {
          shapes: [box(n === ${MISSHAPEN} ? markup : "plain", [0, 0], 40, 40, markup)],
          caption: markup,
          legend: [key("box", "plain", markup), key("box", "goal", "Not in the picture")],
          description: words("Twice " + n + markup, "兩倍" + n, "两倍" + n),
        };
      },
    });`,
};

let served;
let student;
let teacher;

const drawnOn = ({ text }) =>
  [...text.matchAll(/role="img" aria-label="Twice (\d+)/g)].map(([, n]) => Number(n));
const allow = (help) => changeProblemSettings(served.site, OPERATOR, "twice", { help });

beforeAll(async () => {
  const files = Object.entries(PACKAGE).map(([path, content]) => [`twice/${path}`, content]);
  served = await serve({ packageFolders: [folderWith(Object.fromEntries(files))], languages: ["python3"] });
  vi.spyOn(served.site.log, "warn").mockReturnValue();
  student = await (await served.account()).signIn();
  teacher = await (await served.account("instructor")).signIn();
});

it("shows figures and samples without running the module again", async () => {
  const ask = vi.spyOn(served.site.pool, "ask");
  const page = await student.get("/problems/twice");
  expect(drawnOn(page)).toEqual([4, 1]);
  expect(page.text).toMatch(/Before\..*<svg role="img".*Four, doubled.*After\. <img src="[^"]*photo\.png"/s);
  expect(page.text).not.toContain("Not in the picture");
  expect(drawnOn(await teacher.get("/problems/twice/editorial"))).toEqual([5]);
  expect((await served.visitor().get("/problems/twice?lang=zh-Hant")).text).toContain('aria-label="兩倍1"');
  expect(ask).not.toHaveBeenCalled();
});

it("keeps a module's words as text", async () => {
  const { text } = await student.get("/problems/twice");
  expect(text).not.toContain("<script>alert");
  // The description, the shape, the caption and the legend, in each of two pictures.
  expect(text.split("&quot;&gt;&lt;script&gt;alert")).toHaveLength(9);
});

it("loses only the picture when draw throws, hangs or returns something else", async () => {
  const { site } = served;
  const { spec } = fetchVersion(site, findProblem(site, OPERATOR, "twice").versionId);
  const warn = site.log.warn.mockClear();
  for (const input of [THROWS, HANGS, MISSHAPEN, TOO_LARGE, "illegal"])
    expect(await drawInput(site, spec, `${input}\n`)).toBeUndefined();
  expect(warn).toHaveBeenCalledTimes(3);
  expect((await drawInput(site, spec, "7\n")).pictures).toHaveLength(1);
});

it("switches off the samples' drawings for students alone", async () => {
  await allow({ drawings: false });
  expect(drawnOn(await student.get("/problems/twice"))).toEqual([4]);
  expect(drawnOn(await teacher.get("/problems/twice"))).toEqual([4, 1]);
  expect(drawnOn(await teacher.get("/problems/twice/tests/hidden"))).toEqual([3]);
  await allow({ drawings: true });
});

describeWithLanguages(["python3"])("Run", () => {
  async function drawnByRun(input) {
    const fields = { language: "python3", source: "print(0)", ...(input && { input, on: "input" }) };
    const page = await student.post("/problems/twice/run", fields, {});
    expect(page.text).toContain('class="tried"');
    return drawnOn({ text: page.text.match(/<details class="tried".*?<\/details>/gs).join() });
  }

  it("draws the samples, and an own input only beside its answer", async () => {
    expect([await drawnByRun(), await drawnByRun("8")]).toEqual([[1], []]);
    await allow({ runShowsAnswers: true });
    expect([await drawnByRun("8"), await drawnByRun(`${THROWS}`)]).toEqual([[8], []]);
    await allow({ drawings: false });
    expect([await drawnByRun(), await drawnByRun("8")]).toEqual([[], []]);
  });
});

const pool = newPool();

it.each([
  [{ "statement/problem.en.md": "![Gone](gone.in)" }, /statement\/gone\.in .*no such file/],
  [{ "statement/problem.en.md": "See ![this](four.in)." }, /statement\/four\.in .*line of its own/],
  [{ "statement/four.in": "100" }, /statement\/four\.in.*100/],
  [{ "statement/four.in": `${TOO_LARGE}` }, /statement\/four\.in .*too large/],
])("refuses a package with the figure %j", async (files, words) => {
  const problemPackage = await loadFolder(folderWith({ ...PACKAGE, ...files }));
  expect(await refusalOf(buildProblem(problemPackage, pool, { trusted: true }))).toMatch(words);
});
