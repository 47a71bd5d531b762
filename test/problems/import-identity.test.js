import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { allProblems } from "../../src/store/problems/problems.js";
import { packageFiles } from "../support/archives.js";
import { assay } from "../support/cli.js";
import { formData } from "../support/client.js";
import { folderWith } from "../support/folders.js";
import { rawZip } from "../support/raw-zip.js";
import { inFolder } from "../support/scored-problems.js";
import { FIXTURE_PROBLEMS, serve } from "../support/site.js";
import { unzipBuffer } from "../support/zip.js";

const filesOf = (options) => Object.fromEntries(packageFiles(options));
const embargoed = (until) => filesOf({ files: { "problem.yaml": `name: Later\nembargo_until: ${until}\n` } });

let served;
let teacher;

beforeAll(async () => {
  const problems = folderWith({
    ...inFolder("future", embargoed("2999-01-01")),
    ...inFolder("past", embargoed("2001-01-01T00:00:00Z")),
  });
  served = await serve({ packageFolders: [FIXTURE_PROBLEMS, problems], languages: ["javascript"] });
  teacher = await (await served.account("instructor")).signIn();
});

async function api(method, path, body) {
  const response = await teacher.api(method, path, body);
  expect(response.body.error).toBeUndefined();
  return response.body;
}

async function importing(name, files, fields = {}) {
  const zip = rawZip(Object.entries(files));
  return (await api("POST", "/imports", formData(fields, { [name]: zip }))).results[0];
}

async function outcomeOf(...request) {
  const { outcome, slug } = await importing(...request);
  return `${outcome} ${slug}`;
}

const exportOf = async (slug, format = "domjudge") =>
  unzipBuffer((await teacher.get(`/problems/${slug}/export.zip?format=${format}`)).bytes);
const edited = (files, path, from, to) => ({ ...files, [path]: files[path].toString().replace(from, to) });
const slugs = () => allProblems(served.site.db).map(({ slug }) => slug);
const testsOf = async (slug) =>
  (await api("GET", `/problems/${slug}/tests`)).tests.map(({ name, group, visibility }) => [
    name,
    group,
    visibility,
  ]);
const addTest = (slug, input, answer) => api("POST", `/problems/${slug}/tests`, { input, answer });

describe("a file of the same name", () => {
  const [first, second, third] = ["2", "3", "4"].map((answer) => ({ "1.in": "1\n", "1.out": `${answer}\n` }));

  it("replaces a problem only if it is the same file, or on request", async () => {
    expect(await outcomeOf("tests.zip", first)).toBe("added tests");
    expect(await outcomeOf("tests.zip", second)).toBe("added tests-2");
    expect(await outcomeOf("tests.zip", first)).toBe("unchanged tests");
    expect(await outcomeOf("tests.zip", second)).toBe("unchanged tests-2");
    expect(await outcomeOf("tests.zip", third, { slug: "tests-2", replace: "true" })).toBe("updated tests-2");
    expect(await outcomeOf("tests.zip", third)).toBe("unchanged tests-2");
    expect(await outcomeOf("tests.zip", second, { slug: "tests" })).toBe("added tests-3");
  });

  it("is known again where no fingerprint was stored", async () => {
    await importing("old.zip", first);
    served.site.db.run("UPDATE problems SET fingerprint = NULL");
    expect(await outcomeOf("old.zip", first)).toBe("unchanged old");
  });

  it("is told apart after the command has exported it", async () => {
    const cwd = folderWith({ ...inFolder("one/hw", first), ...inFolder("other/hw", second) });
    await importing("hw.zip", first);
    const outcomes = [];
    for (const folder of ["one/hw", "other/hw"]) {
      await assay(["export", folder, "x.zip"], { cwd });
      outcomes.push(await outcomeOf("x.zip", await unzipBuffer(readFileSync(join(cwd, "x.zip")))));
    }
    expect(outcomes).toEqual(["unchanged hw", "added hw-2"]);
  });
});

describe("a problem's own export", () => {
  it.each(["domjudge", "2025-09"])(
    "as %s changes nothing, whatever was done to the tests",
    async (format) => {
      const [moved, removed] = (await testsOf("sum")).filter(([, , seen]) => seen === "secret");
      await addTest("sum", `${format.length} 31\n`);
      await api("PATCH", `/problems/sum/tests/${moved[0]}`, { visibility: "sample" });
      await api("DELETE", `/problems/sum/tests/${removed[0]}`);
      const [tests, before] = [await testsOf("sum"), slugs()];
      expect(await outcomeOf("x.zip", await exportOf("sum", format))).toBe("unchanged sum");
      expect([await testsOf("sum"), slugs()]).toEqual([tests, before]);
    },
  );

  it("doubles no added test when it was edited, and a later package takes none away", async () => {
    await importing("twice.zip", filesOf());
    await addTest("twice", "7\n", "14\n");
    const tests = await testsOf("twice");
    const files = edited(await exportOf("twice"), "problem.yaml", "time_limit: 1", "time_limit: 3");
    expect(await outcomeOf("x.zip", files)).toBe("updated twice");
    expect(await testsOf("twice")).toEqual(tests);
    expect(await outcomeOf("x.zip", files)).toBe("unchanged twice");
    expect(await outcomeOf("twice.zip", filesOf())).toBe("updated twice");
    expect(await testsOf("twice")).toEqual(tests);

    const again = await exportOf("twice");
    const answer = Object.keys(again).find((path) => again[path].toString() === "14\n");
    expect(await outcomeOf("x.zip", { ...again, [answer]: "15\n" })).toBe("updated twice");
    expect(await api("GET", `/problems/twice/tests/${tests.at(-1)[0]}/answer`)).toBe("15\n");
  });

  it("finds a problem written in the browser, even under another title", async () => {
    await api("POST", "/problems", { title: "By hand", language: "en" });
    await api("PATCH", "/problems/by-hand/edit/statement", { language: "en", markdown: "Double it." });
    await addTest("by-hand", "1\n", "2\n");
    const [files, tests, before] = [await exportOf("by-hand"), await testsOf("by-hand"), slugs()];
    expect(await importing("x.zip", files)).toMatchObject({
      outcome: "unchanged",
      slug: "by-hand",
      draft: true,
    });
    const renamed = await importing("x.zip", edited(files, "problem.yaml", "By hand", "Renamed"));
    expect(renamed).toMatchObject({ outcome: "updated", slug: "by-hand", title: "Renamed", draft: true });
    expect(await importing("x.zip", files)).toMatchObject({ slug: "by-hand", title: "By hand" });
    expect([await testsOf("by-hand"), slugs()]).toEqual([tests, before]);
  });
});

it("gives an added test the answer of a solver that a new import has fixed", async () => {
  const solvedBy = (factor) => ({
    ...filesOf(),
    "assay.yaml": "solver: solve.js",
    "solve.js": `const n = Number(require("fs").readFileSync(0, "utf8")); console.log(n * (n > 5 ? ${factor} : 2));`,
  });
  await importing("fixed.zip", solvedBy(3));
  await addTest("fixed", "7\n");
  const answer = `/problems/fixed/tests/${(await testsOf("fixed")).at(-1)[0]}/answer`;
  expect(await api("GET", answer)).toBe("21\n");
  expect(await outcomeOf("fixed.zip", solvedBy(2))).toBe("updated fixed");
  expect(await api("GET", answer)).toBe("14\n");
});

it("keeps a problem under embargo from the public, however it came in", async () => {
  expect(await importing("later.zip", embargoed("2999-01-01"), { publish: "true" })).toMatchObject({
    draft: true,
    notes: [expect.stringContaining("2999-01-01")],
  });
  const statuses = ["later", "future", "past"].map(
    async (slug) => (await served.visitor().get(`/problems/${slug}`)).status,
  );
  expect(await Promise.all(statuses)).toEqual([404, 404, 200]);
  expect((await teacher.api("PATCH", "/problems/later", { hidden: false })).status).toBe(409);
});
