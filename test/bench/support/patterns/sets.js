// A set is a folder of problems, with its targets. A problem's wrong programs lie in its submissions/.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buildProblem } from "../../../../dist/src/packages/build.js";
import { shipped } from "../../../../dist/src/resources/paths.js";
import { Refusal } from "../../../../dist/src/rules/refusal.js";
import { TEXTBOOK, writeTextbook } from "../../../fixtures/textbook/pairs.js";
import { bundledPackages } from "../packages.js";
import { withNewSite } from "./site.js";

const WRONG_FOLDERS = ["wrong_answer", "run_time_error", "rejected"];

export function setInFolder(folder) {
  const names = readdirSync(folder).filter((name) => name[0] !== "." && existsSync(`${join(folder, name)}/`));
  return { name: basename(folder), folder, names: names.sort(), mostTokens: 60 };
}

function copyTo(path, from) {
  mkdirSync(dirname(path), { recursive: true });
  copyFileSync(from, path);
}

/** Its tests, one solution, and the wrong solutions that its own module explains. */
async function writeBarePairs(pkg, site, folder) {
  const { spec } = await buildProblem(pkg, site.pool, { trusted: true });
  for (const [index, { visibility, input, answer }] of spec.tests.entries()) {
    const stem = join(folder, `${visibility === "sample" ? "sample" : ""}${index + 1}`);
    copyTo(`${stem}.in`, site.blobs.path(input));
    copyTo(`${stem}.out`, site.blobs.path(answer));
  }
  copyTo(join(folder, "std.cpp"), shipped("problems", pkg.slug, "submissions", "accepted", "solution.cpp"));
  for (const { name, folder: promise, program } of pkg.solutions) {
    const { path } = program.files[program.main];
    if (WRONG_FOLDERS.includes(promise) && !readFileSync(path, "utf8").includes("Needs a large input."))
      copyTo(join(folder, "submissions", name), path);
  }
}

async function fitsBundledProblem(name, input, { pool }) {
  const module = await pool.compile(shipped("problems", name));
  try {
    await pool.ask(module, "tidy", Buffer.from(input));
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code === "invalid") return false;
    throw error;
  }
}

async function bundledSet({ work, only }) {
  const folder = join(work, "sets", "bundled");
  mkdirSync(folder, { recursive: true });
  for (const pkg of await bundledPackages()) {
    if (existsSync(join(folder, pkg.slug)) || (only && !only.includes(pkg.slug))) continue;
    const draft = join(folder, ".draft");
    rmSync(draft, { recursive: true, force: true });
    await withNewSite(work, [], (site) => writeBarePairs(pkg, site, draft));
    renameSync(draft, join(folder, pkg.slug));
  }
  return { ...setInFolder(folder), leastShare: 85, countsSampleFailures: true, isLegal: fitsBundledProblem };
}

function textbookSet({ work }) {
  const folder = join(work, "sets", "textbook");
  writeTextbook(folder);
  return {
    ...setInFolder(folder),
    mostTokens: 20,
    leastShare: 100,
    modes: ["validators", "together"],
    isLegal: (name, input) => TEXTBOOK[name].isLegal(input),
  };
}

export async function ownSets(options) {
  return [textbookSet(options), await bundledSet(options)];
}
