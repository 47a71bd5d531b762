// Scores an input by its package's own validators. It shares no code with the search or with patterns.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { withTemporaryFile } from "../../../../dist/src/files/temporary.js";

const ACCEPTING = { icpc: 42, plain: 0 };
const CHECKTESTDATA = process.env.CHECKTESTDATA ?? "checktestdata";

/** Each is a program with its arguments, or the path of a `ctd` file. */
export function validatorsOf(folder, built) {
  const scripts = ["input_validators", "input_format_validators"]
    .map((name) => join(folder, name))
    .filter(existsSync)
    .flatMap((parent) => readdirSync(parent, { recursive: true }).map((name) => join(parent, name)))
    .filter((path) => path.endsWith(".ctd"));
  const imported = built?.spec.module?.programs?.validators ?? [];
  const programs = imported.filter(({ program }) => !program.main.endsWith(".ctd"));
  return [...programs, ...scripts.map((ctd) => ({ ctd }))];
}

/** Undefined if `checktestdata` is missing. */
async function accepts(site, { ctd, program, convention, args, groupArgs }, input, group) {
  if (ctd) {
    const { status, error } = spawnSync(CHECKTESTDATA, [ctd], { input });
    return error?.code === "ENOENT" ? undefined : Object.values(ACCEPTING).includes(status);
  }
  const call = { args: groupArgs?.[group] ?? args, timeLimitMs: 30_000, outputBytes: 60_000 };
  const run = await withTemporaryFile(input, (stdin) => site.pool.jury.run(program, { ...call, stdin }));
  return run.exitCode === ACCEPTING[convention];
}

async function passes(site, { validators, built }, input) {
  const groups = built.spec.groups.map(({ name }) => name).reverse();
  const byFlags = groups.map((name) => [JSON.stringify(validators.map((v) => v.groupArgs?.[name])), name]);
  for (const group of new Map(byFlags).values()) {
    const verdicts = await Promise.all(validators.map((validator) => accepts(site, validator, input, group)));
    if (!verdicts.includes(false)) return verdicts.includes(undefined) ? undefined : true;
  }
  return false;
}

/** Whether all validators take it under the flags of some group. Undefined where they cannot tell. */
export async function isLegal(site, problem, input) {
  if (problem.validators.length === 0) return undefined;
  const legal = await passes(site, problem, Buffer.from(input));
  if (legal !== false) return legal;
  // A validator that does not work here refuses everything.
  const test = await site.blobs.read(problem.built.spec.tests[0].input);
  return (await passes(site, problem, test)) ? false : undefined;
}
