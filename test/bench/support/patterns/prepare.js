// Imports each problem and judges its wrong programs. Every mode starts from what this keeps.
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { importProblems } from "../../../../dist/src/actions/problems/importing/import.js";
import { wholeProblem } from "../../../../dist/src/actions/problems/versions.js";
import { openTree } from "../../../../dist/src/files/open-tree.js";
import { bytesOf } from "../../../../dist/src/files/tree.js";
import { programAt } from "../../../../dist/src/importers/source-programs.js";
import { judge } from "../../../../dist/src/judge/judge.js";
import { OPERATOR } from "../../../../dist/src/rules/accounts/access.js";
import { programResult, testKey } from "../../../../dist/src/rules/judging/programs.js";
import { decidingTest } from "../../../../dist/src/rules/judging/scoring.js";
import { Refusal } from "../../../../dist/src/rules/refusal.js";
import { keptBlobs, linkFiles, readRecord, writeRecord } from "./kept.js";
import { validatorsOf } from "./legality.js";
import { say, withNewSite } from "./site.js";

const VERDICTS = { AC: "accepted", CE: "does not compile", JE: "cannot be judged" };

/** Bare pairs come without the wrong programs, which are no part of their format. */
function pathToImport(site, folder) {
  const programs = join(folder, "submissions");
  if (existsSync(join(folder, "problem.yaml")) || !existsSync(programs)) return folder;
  const copy = join(site.dataFolder, "pairs");
  rmSync(copy, { recursive: true, force: true });
  cpSync(folder, copy, { recursive: true, dereference: true, filter: (path) => path !== programs });
  return copy;
}

async function importProblem(site, folder, name) {
  try {
    const request = { path: pathToImport(site, folder), fileName: name, slug: `p${Date.now()}`, draft: true };
    const [result] = (await importProblems(site, OPERATOR, request)).results;
    if (result.outcome === "refused") return { refusal: say(result.reason) };
    return { built: wholeProblem(site, result.slug), notes: result.notes.map(say) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: say(error.reason) };
    throw error;
  }
}

/** The result up to the first failure, which gives the verdict. Later groups would only cost time. */
async function resultOf(site, spec, work) {
  const distinct = new Map();
  for (const test of spec.tests) {
    const key = testKey(spec, test);
    if (!distinct.has(key)) distinct.set(key, test);
  }
  const tests = [...distinct.values()].map((test) => ({ ...test, group: "all" }));
  const groups = [{ name: "all", score: 100, requires: [], aggregation: "min" }];
  const report = await judge({ spec: { ...spec, tests, groups }, work }, site);
  const groupOf = new Map(spec.tests.map(({ name, group }) => [name, group]));
  const regrouped = report.tests.map((test) => ({ ...test, group: groupOf.get(test.name) }));
  return programResult(spec, { ...report, tests: regrouped });
}

/** Gives the program with its result, or why it is not counted. */
async function judgeProgram(site, set, spec, tree, name) {
  if (name.startsWith("time_limit_exceeded/")) return { leftOut: "meant to be slow" };
  try {
    const { language, main, files } = await programAt(tree, name, (await site.runner()).status.languages);
    if (Object.keys(files).length > 1) return { leftOut: "cannot be run" };
    const work = { kind: "program", language, source: await site.blobs.put(await bytesOf(files[main])) };
    const result = await resultOf(site, spec, work);
    const { verdict } = result;
    if (verdict !== "WA" && verdict !== "RE") return { leftOut: VERDICTS[verdict] ?? `gets ${verdict}` };
    const failed = spec.tests.find((test) => test.name === decidingTest(result.tests).name);
    if (failed.visibility === "sample" && !set.countsSampleFailures) return { leftOut: "fails a sample" };
    return { work, result, failedBytes: failed.inputBytes };
  } catch (error) {
    if (error instanceof Refusal) return { leftOut: "cannot be run", reason: say(error.reason) };
    throw error;
  }
}

async function judgePrograms(site, set, { name, folder, built }, { work, most = Infinity, redo }) {
  const submissions = join(folder, "submissions");
  if (!built || !existsSync(submissions)) return [];
  const path = join(work, "verdicts", set.name, `${name}.json`);
  const verdicts = (!redo.includes("verdicts") && readRecord(path)) || {};
  const { tree } = await openTree(submissions);
  const names = tree.paths.flatMap((file) => file.match(/^(?!accepted\/)[^/]+\/[^/]+/) ?? []);
  const programs = [];
  for (const program of new Set(names)) {
    const isCapped = programs.filter(({ result }) => result).length >= most;
    if (!isCapped && !verdicts[program]) {
      linkFiles(built, keptBlobs(work), site.blobs);
      verdicts[program] = await judgeProgram(site, set, built.spec, tree, program);
      linkFiles(verdicts[program], site.blobs, keptBlobs(work));
      writeRecord(path, verdicts);
    }
    programs.push({ name: program, ...(isCapped ? { leftOut: "beyond --most" } : verdicts[program]) });
  }
  return programs;
}

async function prepareProblem(site, set, name, options) {
  const { work, redo, mode } = options;
  const folder = join(set.folder, name);
  const path = join(work, "imports", set.name, `${name}.json`);
  let imported = !redo.includes("imports") && readRecord(path);
  if (!imported) {
    imported = await importProblem(site, folder, name);
    linkFiles(imported, site.blobs, keptBlobs(work));
    writeRecord(path, imported);
  }
  const problem = { name, folder, ...imported, validators: validatorsOf(folder, imported.built) };
  const onlyLearns = mode?.every((each) => each === "learning");
  return { ...problem, programs: onlyLearns ? [] : await judgePrograms(site, set, problem, options) };
}

export function prepare(set, options) {
  return withNewSite(options.work, undefined, async (site) => {
    const problems = [];
    for (const name of set.names.filter((each) => options.only?.includes(each) ?? true)) {
      problems.push(await prepareProblem(site, set, name, options));
      site.pool.jury.forget();
    }
    return problems;
  });
}
