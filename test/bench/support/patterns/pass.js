// One mode's pass: each problem is published on a running site, which learns it and explains its wrong programs.
import { join } from "node:path";
import { changeProblemSettings } from "../../../../dist/src/actions/problems/settings.js";
import { patternStateOf, studied } from "../../../../dist/src/actions/problems/study/state.js";
import { storeProblem } from "../../../../dist/src/actions/problems/versions.js";
import { startServer } from "../../../../dist/src/cli/server.js";
import { OPERATOR } from "../../../../dist/src/rules/accounts/access.js";
import { message } from "../../../../dist/src/rules/message.js";
import { keptBlobs, linkFiles, readRecord, writeRecord } from "./kept.js";
import { learnerOn } from "./learning.js";
import { isLegal } from "./legality.js";
import { causeOfMiss } from "./report.js";
import { withNewSite } from "./site.js";
import { explanationOf } from "./student.js";

const STUDENTS_PER_FAULT = 2;

/** The records of this run, which are never done again. */
const written = new Set();

const counted = ({ programs }) => programs.filter(({ result }) => result);

/** What the site gets of an imported problem. */
async function partOf(site, { spec, content, materials }, mode) {
  const { module, ...rest } = spec;
  if (mode === "learning") return { spec: rest, content, materials: { solutions: [] } };
  if (mode !== "withheld" || !module?.programs) return { spec, content, materials };
  const { pattern, ...programs } = module.programs;
  const bare = programs.solver && (await site.pool.moduleOfPrograms({ ...programs, validators: [] }));
  return { spec: { ...rest, ...(bare && { module: bare }) }, content, materials };
}

/** Tells how the problem was learned, once the site has done all that it does before the first student comes. */
async function publish({ site, learn }, slug, built) {
  if (built.spec.tests.length === 0) return { status: "no tests" };
  const learning = await learn(built);
  const arrival = { slug, origin: "import", change: message("import.change", { file: slug }) };
  const id = site.db.transaction(() => storeProblem(site, OPERATOR, arrival, built));
  await changeProblemSettings(site, OPERATOR, slug, { hidden: false, allowEmpty: true });
  await studied(site, id);
  const { status, text, reference, whyNoSolver } = patternStateOf(site, id);
  return { ...learning, status, pattern: text, solver: reference?.name, whyNoSolver };
}

async function runProblem(stage, { problem, mode, record, wanted, path }) {
  const { site, set, options } = stage;
  linkFiles([problem.built, wanted], keptBlobs(options.work), site.blobs);
  const slug = `p${set.names.indexOf(problem.name)}`;
  record.study = await publish(stage, slug, await partOf(site, problem.built, mode));
  writeRecord(path, record);
  written.add(path);

  async function send(program) {
    const outcome = await explanationOf(stage, slug, program, { judged: mode === "together" });
    const { input } = outcome;
    const legal =
      input === undefined
        ? undefined
        : await (set.isLegal?.(problem.name, input, site) ?? isLegal(site, problem, input));
    record.outcomes[program.name] = { ...outcome, legal, failedBytes: program.failedBytes };
    writeRecord(path, record);
  }
  if (mode === "together") return wanted.map(send);
  for (const program of wanted) await send(program);
  return [];
}

/** A problem without a wrong program is only learned, once for all modes. */
function taskOf(set, problem, asked, { results, redo }) {
  const mode = counted(problem).length > 0 ? asked : "learning";
  const path = join(results, set.name, mode, `${problem.name}.json`);
  const isStale = redo.includes("results") && !written.has(path);
  const record = (!isStale && readRecord(path)) || { outcomes: {} };
  const copies = { learning: 0, together: STUDENTS_PER_FAULT }[mode] ?? 1;
  const programs = counted(problem).flatMap((program) =>
    Array.from({ length: copies }, (_, copy) => ({ ...program, name: program.name + "′".repeat(copy) })),
  );
  const redoes = redo.includes("misses");
  const wanted = programs.filter(
    ({ name }) => !record.outcomes[name] || (redoes && causeOfMiss(set, record.outcomes[name])),
  );
  const isDue = !record.study || wanted.length > 0 || (redoes && !record.study.pattern && !written.has(path));
  return { problem, mode, path, record, programs, wanted, isDue };
}

async function runTasks(set, tasks, options) {
  const named = JSON.stringify(tasks.map(({ problem, mode }) => mode !== "learning" && problem));
  const languages = Array.from(named.matchAll(/"language":"(\w+)"/g), ([, id]) => id);
  await withNewSite(options.work, languages, async (site, spared) => {
    const serve = async () => {
      const started = await startServer(site, { host: "127.0.0.1", port: 0 });
      await started.ready;
      return started;
    };
    let server = await serve();
    async function dropJobs() {
      await server.stop();
      site.db.run("DELETE FROM jobs");
      site.meters.removeAllListeners();
      server = await serve();
    }
    try {
      const stage = { site, set, options, spared, dropJobs, learn: learnerOn(site) };
      const underWay = [];
      for (const task of tasks) {
        if (!options.figures) console.error(`${set.name}, ${task.mode}: ${task.problem.name}`);
        underWay.push(...(await runProblem(stage, task)));
      }
      await Promise.all(underWay);
    } finally {
      await server.stop();
    }
  });
}

/** For each problem that was imported: how it was learned, and what each counted program was told. */
export async function runPass(set, problems, mode, options) {
  const tasks = problems.filter(({ built }) => built).map((problem) => taskOf(set, problem, mode, options));
  const due = tasks.filter(({ isDue }) => isDue);
  if (due.length > 0) await runTasks(set, due, options);
  return tasks.map(({ problem, record, programs, isDue }) => ({
    name: problem.name,
    isKept: !isDue,
    ...record.study,
    outcomes: programs.map(({ name }) => ({ name, ...record.outcomes[name] })),
  }));
}
