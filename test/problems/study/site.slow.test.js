import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { tidy } from "../../../src/actions/operations/tidying/tidy.js";
import { deleteProblem } from "../../../src/actions/problems/authoring/lifecycle.js";
import { knownSpecForHelp, specForHelp } from "../../../src/actions/problems/study/help-spec.js";
import { patternStateOf, studied } from "../../../src/actions/problems/study/state.js";
import { forgetStudy } from "../../../src/actions/problems/study/studying.js";
import { fetchVersion } from "../../../src/actions/problems/versions.js";
import { OPERATOR } from "../../../src/rules/accounts/access.js";
import { problemBySlug } from "../../../src/store/problems/problems.js";
import { ageSite } from "../../support/ageing.js";
import { assay } from "../../support/cli.js";
import { folderWith } from "../../support/folders.js";
import { explained, serve, submitProgram } from "../../support/site.js";
import { listPairs, PATTERN, SUM, SUM_OF_SET } from "./fixtures.js";

const options = { languages: ["python3"], packageFolders: [] };
const served = await serve(options);
const { site, dataFolder } = served;
const [student, teacher] = [await served.account(), await served.account("instructor")];
const onSite = (args, more) => assay([...args, "--data", dataFolder], more);

async function imported(slug, files, ...flags) {
  const done = await onSite(["import", folderWith(files), "--slug", slug, "--publish", ...flags]);
  expect(done.status, done.stderr).toBe(0);
  return problemBySlug(site.db, slug);
}

const inputIsSmall = ({ counterexample }) => expect(counterexample.input).toMatch(/^2\n(\d+) \1\n$/);

test("pairs and a lone source explain a failure, with no new version", async () => {
  const { id, versionId } = await imported("lone", { ...listPairs(), "p1001.py": SUM });
  const compile = vi.spyOn(await site.runner(), "compile");
  const sent = await submitProgram(student, "python3", SUM_OF_SET, "lone");
  inputIsSmall(await explained(student, sent.id));
  // The search takes over the program that was judged.
  expect(compile).toHaveBeenCalledOnce();
  compile.mockRestore();
  expect(patternStateOf(site, id)).toMatchObject({ status: "learned", explains: true });
  expect(knownSpecForHelp(site, id).module.programs.pattern.unconfirmed).toBe(true);
  expect(problemBySlug(site.db, "lone").versionId).toBe(versionId);
  expect(fetchVersion(site, versionId).spec).toMatchObject({ personal: [] });
  expect(fetchVersion(site, versionId).spec.module).toBeUndefined();
});

test("a draft that is deleted while it is studied is no fault", async () => {
  const errors = vi.spyOn(site.log, "error");
  const path = folderWith({ ...listPairs(), "std.py": SUM });
  expect((await onSite(["import", path, "--slug", "fleeting"])).status).toBe(0);
  const { id } = problemBySlug(site.db, "fleeting");
  forgetStudy(site, id);
  const study = studied(site, id);
  deleteProblem(site, OPERATOR, "fleeting");
  await expect(study).rejects.toMatchObject({ reason: { key: "site.error.notFound" } });
  expect(errors).not.toHaveBeenCalled();
  errors.mockRestore();
});

test("an accepted submission becomes a juror", async () => {
  const { id } = problemBySlug(site.db, "lone");
  const source = `# mine\n${SUM}`;
  await submitProgram(student, "python3", source, "lone");
  const [juror, ...others] = (await specForHelp(site, id)).module.programs.jurors;
  expect([String(await site.blobs.read(juror.files[juror.main])), others]).toEqual([source, []]);
});

test("the solver answers a new test, though the learned pattern would refuse its input", async () => {
  const added = await teacher.api("POST", "/problems/lone/tests", { input: "2\n-900000 1\n" });
  expect(added.status).toBe(201);
  const { id, versionId } = problemBySlug(site.db, "lone");
  const { answer } = fetchVersion(site, versionId).spec.tests.at(-1);
  expect(String(await site.blobs.read(answer))).toBe("-899999\n");
  // Nobody asks for it: the server learns the changed tests by itself.
  await vi.waitUntil(() => !patternStateOf(site, id).pending, { timeout: 60_000 });
  expect(patternStateOf(site, id).text).toMatch(/: -/);
});

test("Run shows the found solver's answer to one's own input", async () => {
  const run = { language: "python3", source: SUM_OF_SET, input: "2\n21 21\n" };
  const { body } = await teacher.api("POST", "/problems/lone/runs", run);
  expect(body.inputs).toMatchObject([{ answer: { text: "42\n" }, verdict: "WA" }]);
});

test("a solution that fails a test is no solver, and the failure is explained once there is one", async () => {
  const { id } = await imported("late", { ...listPairs(), "std.py": SUM_OF_SET });
  const sent = await submitProgram(student, "python3", SUM_OF_SET, "late");
  expect((await explained(student, sent.id)).counterexample).toBeUndefined();
  expect(patternStateOf(site, id)).toMatchObject({
    explains: false,
    whyNoSolver: {
      values: { file: "accepted/std.py", reason: { key: "study.wrongOn", values: { name: "2" } } },
    },
  });
  expect((await student.api("GET", `/submissions/${sent.id}`)).body.explaining).toBe(false);

  await imported("late", { ...listPairs(), "std.py": SUM }, "--replace");
  expect((await student.api("GET", `/submissions/${sent.id}`)).body.explaining).toBe(true);
  inputIsSmall(await explained(student, sent.id));
});

test("a solution that opens files is called in that way", async () => {
  const source = `import sys\nsys.stdin = open("sum.in")\nsys.stdout = open("sum.out", "w")\n${SUM}`;
  const { id } = await imported("files", { ...listPairs(), "std.py": source });
  expect((await studied(site, id)).reference).toMatchObject({ fileName: "sum", writesAnswers: true });
});

test.each([
  ["reads only the first token of the answer", "answer[0]", { reference: { writesAnswers: false } }],
  [
    "needs the rest too, but only for some inputs",
    "(int(answer[0]) < 10 or answer[1]) and answer[0]",
    { reference: { name: "accepted/sum.py", writesAnswers: false } },
  ],
  [
    "needs the rest too",
    "answer[1] and answer[0]",
    { whyNoSolver: { values: { reason: { key: "study.checkerWantsMore" } } } },
  ],
])("beside a checker that %s", async (_, wanted, study) => {
  const checker = `import sys\nanswer = open(sys.argv[2]).read().split()\nsys.exit(42 if input() == (${wanted}) else 43)\n`;
  const { id } = await imported(`checked-${wanted.length}`, {
    "problem.yaml": "name: Sum\nvalidation: custom\nlimits: { time_limit: 1 }",
    "output_validators/check.py": checker,
    "submissions/accepted/sum.py": SUM,
    ...listPairs("data/secret/", (sum) => `${sum} proof\n`),
  });
  expect(await studied(site, id)).toMatchObject(study);
});

test("of two right solutions, the one that starts far sooner is the solver", async () => {
  const { id } = await imported("tables", {
    "problem.yaml": "name: Sum\nlimits: { time_limit: 2 }",
    "submissions/accepted/a.py": `import time\nwhile time.process_time() < 0.15: pass\n${SUM}`,
    "submissions/accepted/b.py": SUM,
    ...listPairs("data/secret/"),
  });
  expect(await studied(site, id)).toMatchObject({
    reference: { name: "accepted/b.py" },
    jurors: [{ main: "a.py" }],
  });
});

test("`solver: false` keeps a solution from standing in", async () => {
  const files = {
    "problem.yaml": "name: Sum",
    "assay.yaml": "solver: false",
    "submissions/accepted/sum.py": SUM,
  };
  const { id } = await imported("barred", { ...files, ...listPairs("data/") });
  expect((await studied(site, id)).reference).toBeUndefined();
});

test("assay pattern sets, forgets and confirms a site's pattern", async () => {
  const { id } = problemBySlug(site.db, "late");
  const tooTight = await onSite(["pattern", "late", "--set", "-"], { stdin: "n: 1..5\na[n]: 1..50\n" });
  expect(tooTight).toMatchObject({ status: 2, stderr: expect.stringContaining("300") });
  expect((await onSite(["pattern", "late", "--set", "-"], { stdin: PATTERN })).status).toBe(0);
  expect(await onSite(["pattern", "late"])).toEqual({ status: 0, stdout: PATTERN, stderr: "" });
  expect((await teacher.api("POST", "/problems/late/tests", { input: "1\n51\n" })).status).toBe(422);

  expect((await onSite(["pattern", "late", "--forget"])).status).toBe(0);
  const learned = await onSite(["pattern", "late"]);
  expect(learned.stderr).toContain("learned from the tests");
  expect((await onSite(["pattern", "late", "--confirm"])).status).toBe(0);
  expect(patternStateOf(site, id)).toMatchObject({ status: "written", text: learned.stdout });
});

test("a study outlasts tidying, a backup and a restart", async () => {
  const { id } = problemBySlug(site.db, "lone");
  const before = patternStateOf(site, id);
  ageSite(site, 400);
  await tidy(site, OPERATOR);
  await served.stop();
  const [backup, restored] = [join(folderWith(), "backup"), folderWith()];
  expect((await onSite(["backup", backup])).status).toBe(0);
  expect((await assay(["restore", backup, "--data", restored])).status).toBe(0);

  const again = await serve({ ...options, dataFolder: restored });
  expect(patternStateOf(again.site, id)).toEqual(before);
  const { main, files } = knownSpecForHelp(again.site, id).module.programs.solver;
  expect(String(await again.site.blobs.read(files[main]))).toBe(SUM);
});
