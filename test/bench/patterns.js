// Counterexamples for imported problems, as a student gets them under default settings.
// `npm run bench -- patterns --help` lists the options; docs/performance.md has the method.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { runPass } from "./support/patterns/pass.js";
import { prepare } from "./support/patterns/prepare.js";
import { printDetails, rowsOf } from "./support/patterns/report.js";
import { ownSets, setInFolder } from "./support/patterns/sets.js";

const MODES = ["validators", "withheld", "learning", "together"];
const REDONE = ["imports", "verdicts", "results", "misses"];

/** npm runs a script in the project's folder, wherever it was typed. */
const typedPath = (path) => resolve(process.env.INIT_CWD ?? "", path);

function positive(text) {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("Give a number above 0.");
  return Number(text);
}

function optionsIn(args) {
  const command = new Command("npm run bench -- patterns")
    .argument("[folders...]", "each holds a folder for each problem; by default, the project's own problems")
    .addOption(new Option("--mode <modes...>", "by default, those that suit the problems").choices(MODES))
    .option("--only <names...>", "only these problems")
    .option("--most <count>", "count only the first programs of each problem", positive)
    .option("--patience <seconds>", "count a longer wait for an explanation as a miss", positive)
    .option("--work <folder>", "keep imports, verdicts, compiled programs and results, to resume", typedPath)
    .option("--results <folder>", "keep the results apart from the work folder", typedPath)
    .addOption(new Option("--redo <parts...>", "do again what is kept").choices(REDONE).default([]))
    .option("--prepare", "only import and judge")
    .option("--figures", "print nothing of single problems, for a set that is held out")
    .parse(args, { from: "user" });
  return { ...command.opts(), folders: command.args.map(typedPath) };
}

async function measureSet(set, options) {
  const problems = await prepare(set, options);
  const hasValidators = problems.some(({ validators }) => validators.length > 0);
  const modes = options.mode ?? set.modes ?? ["validators", ...(hasValidators ? ["withheld"] : [])];
  const passes = [];
  for (const mode of options.prepare ? [] : modes)
    passes.push({ mode, results: await runPass(set, problems, mode, options) });
  printDetails(set, problems, passes, options);
  return passes.flatMap((pass) => rowsOf(set, problems, pass, options));
}

export default async function measure(args) {
  const given = optionsIn(args);
  const work = given.work ?? mkdtempSync(join(tmpdir(), "assay-bench-"));
  const options = { results: join(work, "results"), ...given, work };
  mkdirSync(work, { recursive: true });
  try {
    const sets = given.folders.length > 0 ? given.folders.map(setInFolder) : await ownSets(options);
    const unknown = given.only?.find((name) => !sets.some(({ names }) => names.includes(name)));
    if (unknown) throw new Error(`No problem is named ${unknown}`);
    const rows = [];
    for (const set of sets) rows.push(...(await measureSet(set, options)));
    return rows;
  } finally {
    if (!given.work) rmSync(work, { recursive: true, force: true });
  }
}
