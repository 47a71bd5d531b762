// Verdicts and smallest failing calls of function problems in Python, as a student gets them under default settings.
// `npm run bench -- failing-calls FOLDER [NAME...]`; docs/performance.md has the method.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { importProblems } from "../../dist/src/actions/problems/importing/import.js";
import { changeProblemSettings } from "../../dist/src/actions/problems/settings.js";
import { wholeProblem } from "../../dist/src/actions/problems/versions.js";
import { startServer } from "../../dist/src/cli/server.js";
import { judge } from "../../dist/src/judge/judge.js";
import { OPERATOR } from "../../dist/src/rules/accounts/access.js";
import { programResult } from "../../dist/src/rules/judging/programs.js";
import { say, withNewSite } from "./support/patterns/site.js";
import { explanationOf } from "./support/patterns/student.js";

const isWrong = ({ verdict }) => verdict === "WA" || verdict === "RE";
const brief = (text) => text.trim().slice(0, 70);

/** Judges each call by itself, up to the first at which the program runs out of time or memory. */
async function judged(site, spec, work) {
  const tests = [];
  for (const test of spec.tests) {
    const groups = [{ name: test.group, score: 100, requires: [] }];
    const report = await judge({ spec: { ...spec, groups, tests: [test] }, work }, site);
    tests.push(...report.tests);
    const loops = report.tests.some((one) => one.verdict === "TLE" || one.verdict === "MLE");
    if (loops || report.tests.length === 0 || test === spec.tests.at(-1))
      return { loops, result: programResult(spec, { ...report, tests }) };
  }
}

async function measureProblem(site, folder, slug) {
  const request = { path: folder, fileName: slug, slug };
  const [imported] = (await importProblems(site, OPERATOR, request)).results;
  if (imported.outcome === "refused") throw new Error(`${slug}: ${say(imported.reason)}`);
  await changeProblemSettings(site, OPERATOR, slug, { hidden: false, allowEmpty: true });
  const { spec } = wholeProblem(site, slug);
  const programs = [];
  for (const kind of readdirSync(join(folder, "submissions"))) {
    for (const file of readdirSync(join(folder, "submissions", kind))) {
      const source = await site.blobs.put(readFileSync(join(folder, "submissions", kind, file)));
      const work = { kind: "program", language: "python3", source };
      const isRight = kind === "accepted";
      const { result, loops } = isRight
        ? { result: programResult(spec, await judge({ spec, work }, site)) }
        : await judged(site, spec, work);
      const program = { isRight, accepted: result.verdict === "AC" };
      programs.push(program);
      const failed = spec.tests.filter(({ name }) =>
        result.tests.some((one) => one.name === name && isWrong(one)),
      );
      if (isRight || loops || failed.length === 0) {
        if (!isRight || !program.accepted)
          console.error(`${slug}/${file}: ${loops ? "loops" : result.verdict}`);
        continue;
      }
      const terms = { site, options: {}, spared: { ms: 0 } };
      const { input, whyNone, ms } = await explanationOf(terms, slug, { work, result }, {});
      const calls = await Promise.all(
        failed.map(async (test) => String(await site.blobs.read(test.input)).trim()),
      );
      const [shortest] = calls.sort((one, other) => one.length - other.length);
      Object.assign(program, { ms, saved: shortest.length - (input?.trim().length ?? Infinity) });
      console.error(
        `${slug}/${file}: ${program.saved >= 0 ? "" : "MISS "}${brief(input ?? whyNone)} for ${brief(shortest)}`,
      );
    }
  }
  return programs;
}

export default async function measure([given, ...only]) {
  if (!given) return [];
  const folder = resolve(process.env.INIT_CWD ?? "", given);
  const work = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const programs = await withNewSite(work, ["python3"], async (site) => {
    const server = await startServer(site, { host: "127.0.0.1", port: 0 });
    const all = [];
    try {
      await server.ready;
      for (const name of only.length > 0 ? only : readdirSync(folder))
        all.push(...(await measureProblem(site, join(folder, name), name)));
    } finally {
      await server.stop();
    }
    return all;
  }).finally(() => rmSync(work, { recursive: true, force: true }));

  const share = (name, among, counts, least) => {
    const count = among.filter(counts).length;
    return {
      name: `${name}, ${count} of ${among.length}`,
      measured: (100 * count) / among.length,
      unit: "%",
      least,
    };
  };
  const searched = programs.filter(({ saved }) => saved !== undefined);
  const waits = searched.map(({ ms }) => ms).sort((one, other) => one - other);
  return [
    share(
      "right programs accepted",
      programs.filter(({ isRight }) => isRight),
      ({ accepted }) => accepted,
      100,
    ),
    share(
      "wrong programs rejected",
      programs.filter(({ isRight }) => !isRight),
      ({ accepted }) => !accepted,
      100,
    ),
    share("shown a call no longer than their shortest failed one", searched, ({ saved }) => saved >= 0, 90),
    share("shown a shorter one", searched, ({ saved }) => saved > 0),
    { name: "from verdict to failing call, median", measured: waits[waits.length >> 1] ?? 0, unit: "ms" },
  ];
}
