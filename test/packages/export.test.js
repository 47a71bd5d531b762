import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { fetchVersion } from "../../src/actions/problems/versions.js";
import { FileTree, fileHolding } from "../../src/files/tree.js";
import { loadPackage } from "../../src/importers/icpc/load.js";
import { buildProblem } from "../../src/packages/build.js";
import { archiveOf } from "../../src/packages/export/archive.js";
import { legalPaths, numbered } from "../../src/packages/export/names.js";
import { exportWarnings } from "../../src/packages/export/warnings.js";
import { EXPORT_FORMATS } from "../../src/rules/problems/exports.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { ratioPackage } from "../support/scored-problems.js";
import { FIXTURE_PROBLEMS, serve } from "../support/site.js";
import { unzipBuffer } from "../support/zip.js";

const LEGAL_PATH = /^\w[\w.-]{0,254}(\/\w[\w.-]{0,254})*$/;
const head = (more = "") => `problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 1}\n${more}`;
const ONE_TEST = { "problem.yaml": head(), "data/secret/a.in": "5\n", "data/secret/a.ans": "10\n" };
const ASKER = `import sys
print(open(sys.argv[1]).read(), end="", flush=True)
open(sys.argv[2], "w").write(input())
`;

const PACKAGES = {
  "partial credit": ratioPackage(),
  "output-only": ratioPackage("type: [scoring, submit-answer]"),
  "an ICPC checker": {
    ...ONE_TEST,
    "output_validator/check.py": "import sys\nsys.exit(42)\n",
    "data/secret/test_group.yaml": "output_validator_args: [no, 1e3]\n",
  },
  "limits on code and checker, rates, and samples shown otherwise": {
    ...ONE_TEST,
    "problem.yaml":
      "problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 1, output: 8, code: 3, validation_time: 90, validation_output: 20}",
    "output_validator/check.py": "import sys\nsys.exit(42)\n",
    "data/sample/1.in": "1\n",
    "data/sample/1.ans": "for the checker\n",
    "data/sample/1.out": "2\n",
    "statement/problem.en.md": "Double it.\n\n{{nextsample}}\n",
    "data/secret/a.yaml": "full_feedback: true\nhint: Try five.\n",
    "assay.yaml": "rates: {python3: {time: 4}}",
  },
  "a checktestdata script": { ...ONE_TEST, "input_validators/format.ctd": "INT(1, 9) NEWLINE\n" },
  "an interactor": {
    ...ONE_TEST,
    "ask.py": ASKER,
    "assay.yaml": "interactor: {convention: testlib, program: ask.py, decides: false}",
  },
  "all that the format cannot say": {
    "problem.yaml":
      "problem_format_version: 2025-09\nname: {zh-Hant: 兩倍, en: Double}\nlimits: {time_limit: 2}\nlanguages: [python3]",
    "statement/problem.zh-Hant.md": "兩倍。\n",
    "statement/problem.en.md": "Double it.\n",
    "attachments/tool.py": "pass\n",
    "include/python3/helper.py": "TWO = 2\n",
    "solve.py": "print(2 * int(input()))\n",
    "valid.py": "int(input())\n",
    "make.py": "import sys\nprint(sys.argv[1])\n",
    "data/secret/z/測資 #1.in": "1\n",
    "data/secret/z/10.in": "2\n",
    "data/secret/a/9.in": "3\n",
    "assay.yaml": `file_io: double
comparison: {lines: trimmed}
include: {python3: {before: "import helper"}}
solver: solve.py
validators: [{program: valid.py, group_args: {小: [small]}}]
generators: {any: make.py}
size: {meaning: n, min: 1, max: 9}
personal: {large: {inputs: [{generator: any, size: 9}]}}
groups:
  - {name: 小, folder: z, score: 1, aggregation: sum, label: Small}
  - {name: large, folder: a, score: 2, requires: [小]}
cases:
  - {file: "data/secret/z/測資 #1.in", points: 3, time_limit: 0.5, shown: true}
  - {file: data/secret/z/10.in, memory: 64, handout: true, comparison: {absolute_tolerance: 0.5}}
`,
  },
};

let served;

beforeAll(async () => {
  served = await serve({ languages: ["python3", "javascript"] });
});

async function built(files, options) {
  const tree = new FileTree(
    "double",
    new Map(Object.entries(files).map(([path, text]) => [path, fileHolding(path, text)])),
  );
  const { languages } = (await served.site.runner()).status;
  return buildProblem(await loadPackage(tree, languages), served.site.pool, options);
}

async function filesIn(zip) {
  const files = Object.entries(await unzipBuffer(zip));
  return Object.fromEntries(files.map(([path, bytes]) => [path.replace(/^double\//, ""), bytes.toString()]));
}

const exported = async (problem, format = "2025-09") =>
  filesIn(await buffer(archiveOf("double", problem, served.site.blobs, format).stream));
const withoutRecipes = ({ module, tests, ...spec }) => ({
  ...spec,
  tests: tests.map(({ recipe, ...test }) => test),
});

describe("export, then import", () => {
  const cases = EXPORT_FORMATS.flatMap((format) => Object.keys(PACKAGES).map((name) => [name, format]));
  it.each(cases)("keeps a problem with %s, as %s", async (name, format) => {
    const before = await built(PACKAGES[name]);
    const files = await exported(before, format);
    expect(Object.keys(files).filter((path) => !LEGAL_PATH.test(path))).toEqual([]);
    const after = await built(files);
    expect(withoutRecipes(after.spec)).toEqual(withoutRecipes(before.spec));
    expect(after.spec.module?.programs).toEqual(before.spec.module?.programs);
    expect(after.content).toEqual(before.content);
  });

  it.each(EXPORT_FORMATS)("keeps the margin by which a solution must be too slow, as %s", async (format) => {
    const before = await built({
      ...ONE_TEST,
      "problem.yaml": head().replace(
        "time_limit: 1",
        "time_limit: 1, time_multipliers: {time_limit_to_tle: 3}",
      ),
      "submissions/time_limit_exceeded/spin.py": "while True: pass\n",
    });
    expect((await built(await exported(before, format))).materials.solutions).toMatchObject([{ slowBy: 3 }]);
  });

  it("keeps a site's typed problem with its added tests and its module, but no recipe", async () => {
    const teacher = await served.account("instructor");
    await teacher.api("POST", "/problems/sum/tests", { input: "77 1\n" });
    const { bytes } = await teacher.get("/api/v1/problems/sum/export.zip", {
      Authorization: `Bearer ${teacher.token}`,
    });
    const files = await filesIn(bytes);
    expect(Object.values(files)).toContain("77 1\n");
    expect(files["assay.yaml"]).not.toContain("seed");

    const { spec } = await built(files);
    const before = fetchVersion(served.site, problemBySlug(served.site.db, "sum").versionId).spec;
    expect(withoutRecipes(spec)).toEqual(withoutRecipes(before));
    const recipe = { generator: "random", size: 5, seed: 1 };
    const made = [spec, before].map(({ module }) => served.site.pool.generate(module, recipe));
    expect(await made[0]).toEqual(await made[1]);
  });
});

describe("for other judges", () => {
  it("scores are whole, groups and tests keep their order, and differences are told", async () => {
    const problem = await built(PACKAGES["all that the format cannot say"]);
    const files = await exported(problem);
    const inputs = Object.keys(files).filter((path) => path.endsWith(".in"));
    expect(inputs.sort().map((path) => files[path])).toEqual(["1\n", "2\n", "3\n"]);
    expect(parse(files["data/secret/2-large/test_group.yaml"])).toEqual({
      max_score: 6667,
      score_aggregation: "pass-fail",
      output_validator_args: ["case_sensitive"],
    });
    expect(parse(files["problem.yaml"])).toMatchObject({
      name: { "zh-TW": "兩倍" },
      uuid: expect.stringMatching(/^[\da-f-]{36}$/),
    });
    expect(
      exportWarnings(problem, "2025-09")
        .map(({ key }) => key.split(".").at(-1))
        .join(" "),
    ).toBe("weights requires lines fileIo limits joined shown noSolution");
  });

  /** Calls the exported validator as the format says, on the first test. */
  function validated(files, output) {
    const folder = folderWith({ ...files, "feedback/.keep": "" });
    const stem = Object.keys(files)
      .find((path) => path.endsWith(".in"))
      .slice(0, -3);
    const args = parse(files[stem.replace(/[^/]+$/, "test_group.yaml")]).output_validator_args;
    const command = ["output_validator/run", `${stem}.in`, `${stem}.ans`, "feedback/", ...args];
    const { status } = spawnSync("sh", command, { cwd: folder, input: output });
    const multiplier = join(folder, "feedback/score_multiplier.txt");
    return [status, existsSync(multiplier) ? Number(readFileSync(multiplier)) : undefined];
  }

  it("a testlib checker's points become a multiplier, and its crash a judge error", async () => {
    const files = await exported(await built(ratioPackage()));
    expect(["10", "5", "0", "x"].map((output) => validated(files, output))).toEqual([
      [42, undefined],
      [42, 0.5],
      [43, undefined],
      [1, undefined],
    ]);
  });

  it.each([
    ["hustoj", "sys.exit(open(sys.argv[3]).read() != '10')"],
    ["qduoj", "sys.exit(open(sys.argv[2]).read() != '10')"],
    ["lemon", "open(sys.argv[5], 'w').write(str(int(open(sys.argv[2]).read()) * int(sys.argv[4]) // 10))"],
    ["syzoj", "print(10 * int(open('user_out').read()))"],
  ])("a %s checker is called in its own way", async (convention, body) => {
    const checker = {
      "c.py": `import sys\n${body}\n`,
      "assay.yaml": `checker: {convention: ${convention}, program: c.py}`,
    };
    const files = await exported(await built({ ...ONE_TEST, ...checker }));
    expect(["10", "5"].map((output) => validated(files, output)[0])).toEqual([42, 43]);
  });

  it.each([
    ["scores: uoj", "sys.exit('points %s' % (int(open(sys.argv[2]).read()) / 10))"],
    [
      "scores: dmoj, args: [user_out]",
      "print(f'partial {open(sys.argv[1]).read()}/10', file=sys.stderr); exit(7)",
    ],
  ])("a checker with %s is read as its judge reads it", async (settings, body) => {
    const checker = {
      "c.py": `import sys\n${body}\n`,
      "assay.yaml": `checker: {convention: testlib, program: c.py, ${settings}}`,
    };
    const files = await exported(await built({ ...ONE_TEST, ...checker }));
    expect(["10", "5"].map((output) => validated(files, output)[0])).toEqual([42, 43]);
  });

  it("what a testlib interactor writes is compared with the answer", async () => {
    const files = await exported(await built(PACKAGES["an interactor"]));
    expect(["10\n", "11\n"].map((output) => validated(files, output)[0])).toEqual([42, 43]);
  });

  it("any names become legal and distinct, and numbered ones sort in their order", () => {
    const names = fc.uniqueArray(
      fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[aA. -]{1,3}$/)),
      { maxLength: 30, size: "medium" },
    );
    fc.assert(
      fc.property(names, (all) => {
        const paths = all.map(legalPaths(all));
        const ordered = all.map((name, index) => numbered(name, index, all.length));
        for (const path of [...paths, ...ordered]) expect(path).toMatch(LEGAL_PATH);
        expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(all.length);
        expect(ordered.toSorted()).toEqual(ordered);
      }),
    );
  });
});

describe("for DOMjudge and problemtools", () => {
  const exportOf = async (files) => exported(await built(files), "domjudge");
  const settingsOf = (files, folder) => parse(files[`${folder}/testdata.yaml`]);

  /** Flattens and builds the validator as DOMjudge does, and calls it on the test with this input. */
  function validated(files, input, output, { withFlags = true } = {}) {
    const own = Object.entries(files).filter(([path]) => path.startsWith("output_validator"));
    expect(new Set(own.map(([path]) => dirname(path))).size).toBe(1);
    const test = Object.keys(files).find((path) => path.endsWith(".in") && files[path] === input);
    const cwd = folderWith({
      ...Object.fromEntries(own.map(([path, text]) => [basename(path), text])),
      "test.in": input,
      "test.ans": files[test.replace(/in$/, "ans")],
      "feedback/.keep": "",
    });
    expect(spawnSync("sh", ["build"], { cwd }).status).toBe(0);
    const flags = withFlags ? settingsOf(files, dirname(test)).output_validator_flags.split(" ") : [];
    const { status } = spawnSync("sh", ["run", "test.in", "test.ans", "feedback/", ...flags], {
      cwd,
      input: output,
    });
    const score = join(cwd, "feedback/score.txt");
    return [status, existsSync(score) ? Number(readFileSync(score)) : undefined];
  }

  it("the package is at the root, with flags and a statement where they look", async () => {
    const files = await exportOf({
      ...ONE_TEST,
      "statement/problem.en.md": "Print $2n$ <now>.\n\n![A run](fig.png)\n\n{{nextsample}}\n\nSo.\n",
      "data/sample/1.in": "<1>\n",
      "data/sample/1.ans": "2\n",
      "statement/fig.png": "picture",
      "data/secret/test_group.yaml": "output_validator_args: [float_tolerance, 0.5]\n",
    });
    expect(parse(files["problem.yaml"])).toMatchObject({
      problem_format_version: "2023-07-draft",
      type: "pass-fail",
    });
    expect(settingsOf(files, "data/secret")).toEqual({ output_validator_flags: "float_tolerance 0.5" });
    expect(files["problem.html"]).toMatch(
      /<math.*&lt;now&gt;.*src="data:image\/png;base64,cGljdHVyZQ==".*&lt;1&gt;.*So\./s,
    );
  });

  it("each test of a scored group has its worth, and a checker's points become a part of it", async () => {
    const files = await exportOf(ratioPackage());
    const folders = ["each/1-a", "each/2-b", "worst/1-c", "worst/2-d"];
    expect(folders.map((folder) => settingsOf(files, `data/secret/${folder}`).accept_score)).toEqual([
      20, 40, 40, 40,
    ]);
    expect(settingsOf(files, "data/secret/worst").grader_flags).toBe("min");
    expect(["20", "5", "0"].map((output) => validated(files, "10\n", output))).toEqual([
      [42, undefined],
      [42, 10],
      [43, undefined],
    ]);
  });

  it("an interactor gets its test's arguments, although DOMjudge passes none", async () => {
    const files = await exportOf({
      ...ONE_TEST,
      "problem.yaml": head("type: interactive"),
      "output_validator/talk.py": "import sys\nsys.exit(42 if input() == sys.argv[4] else 43)\n",
      "data/secret/a.yaml": "output_validator_args: [two words]\n",
    });
    expect(parse(files["problem.yaml"]).type).toBe("interactive");
    const statusOf = (output) => validated(files, "5\n", output, { withFlags: false })[0];
    expect(["two words\n", "two\n"].map(statusOf)).toEqual([42, 43]);
  });

  it("a Hydro checker reads its own files and orders a score", async () => {
    const files = await exportOf({
      ...ONE_TEST,
      "c/c.py": "import sys\nprint(f'ok score({open(\"marks.txt\").read()})', file=sys.stderr)\n",
      "c/marks.txt": "40",
      "assay.yaml": `checker: {convention: testlib, program: c, scores: hydro}
groups: [{name: all, score: 100, aggregation: sum}]
cases: [{file: data/secret/a.in, group: all, points: 100}]`,
    });
    expect(validated(files, "5\n", "10")).toEqual([42, 40]);
  });

  it("each input validator picks its own arguments by the group", async () => {
    const files = await exportOf({
      ...PACKAGES["all that the format cannot say"],
      "valid.py": "import sys\nsys.exit(sys.argv[1:] == ['small'] and int(input()) > 2)\n",
    });
    const cwd = folderWith(files);
    const statusIn = (folder) => {
      const flags = settingsOf(files, folder).input_validator_flags;
      return spawnSync("sh", ["input_validators/validator1/run", flags], { cwd, input: "3\n" }).status;
    };
    expect(["data/secret/1/2-10", "data/secret/2-large"].map(statusIn)).toEqual([43, 42]);
  });
});

it("assay export writes a zip, and leaves any other file alone", async () => {
  const cwd = folderWith();
  writeFileSync(join(cwd, "notes.txt"), "mine");
  const run = (file) => assay(["export", join(FIXTURE_PROBLEMS, "plain"), file], { cwd });
  expect(await run("plain.zip")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("with 2 tests"),
  });
  expect(await unzipBuffer(readFileSync(join(cwd, "plain.zip")))).toHaveProperty(["data/secret/1-1.in"]);
  expect((await run("notes.txt")).status).toBe(2);
  expect(readFileSync(join(cwd, "notes.txt"), "utf8")).toBe("mine");
});
